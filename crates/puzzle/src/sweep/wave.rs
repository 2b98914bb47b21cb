//! One breadth-first search, a depth at a time.

use std::io::{self, Read, Write};
use std::sync::atomic::AtomicU64;

use borsh::{BorshDeserialize, BorshSerialize};

use super::address::Address;
use super::kernel::Kernel;
use super::mail::{Mailbag, Routing};
use super::shard::{Account, Shard, Sieve};
use super::space::{Space, Word};
use crate::host::{Alone, Ranks, together};
use crate::job::Job;
use crate::limits::{Progress, SolveError};

/// A step with fewer ports than this is over before another thread has woken. The puzzles of
/// the unit tests are small, and must be shared too.
const FEWEST_PORTS_TO_SHARE: usize = if cfg!(test) { 20 } else { 400 };

/// The positions within some distance of a set of sources.
pub(super) struct Wave<'a, K: Kernel> {
    space: &'a Space<'a, K>,
    /// The processes that hold the other regions, if any do.
    ranks: Option<&'a dyn Ranks>,
    routing: Routing,
    shards: Vec<Shard<K>>,
    /// What the next step delivers, by sender and receiver. The last sender stands for the
    /// sources, a checkpoint and the other ranks.
    mail: Vec<Vec<Mailbag>>,
    /// How many steps have been made. The first reaches the sources, at distance 0.
    pub(super) steps: u64,
    /// How many positions the last step added, capped at `u64::MAX`.
    pub(super) gained: u64,
    /// How many positions all steps have added, capped at `u64::MAX`.
    pub(super) reached: u64,
    pub(super) work: u64,
}

impl<'a, K: Kernel> Wave<'a, K> {
    /// One that has reached nothing yet. It has a single shard until there is work to share, since
    /// most waves of a solution are over sooner than more shards could be set up.
    pub(super) fn new(space: &'a Space<'a, K>, ranks: Option<&'a dyn Ranks>) -> Self {
        Self::with_shards(space, ranks, 1)
    }

    fn with_shards(space: &'a Space<'a, K>, ranks: Option<&'a dyn Ranks>, shards: usize) -> Self {
        let (own_rank, count) = ranks.map_or((0, 1), |ranks| (ranks.own(), ranks.count()));
        let routing = Routing { shards, own_rank, ranks: count };
        let mail = (0..=routing.shards).map(|_| routing.bags()).collect();
        let shards = (0..routing.shards).map(|_| Shard::new(space, routing)).collect();
        Self { space, ranks, routing, shards, mail, steps: 0, gained: 0, reached: 0, work: 0 }
    }

    /// Under a symmetry, the sources must be canonical and unchanged by it.
    pub(super) fn start_from(&mut self, sources: &[Word]) {
        for &Word { address, index, bits } in sources {
            if let Some(shard) = self.routing.shard_of(address) {
                let port = self.space.kernel.seed(index, bits);
                self.mail[self.routing.shards][shard].post(address, std::iter::once(port));
            }
        }
    }

    /// Reaches the next layer. `progress` is what the watcher is told first, with the memory
    /// and work that there are beside this wave's.
    pub(super) fn step(
        &mut self,
        sieve: &impl Sieve,
        job: &Job,
        progress: Progress,
    ) -> Result<(), SolveError> {
        together(self.ranks.unwrap_or(&Alone), self.step_shards(sieve, job, progress))?;
        self.mail[self.routing.shards].iter_mut().for_each(Mailbag::clear);
        let (mut gained, mut work) = (0u64, 0);
        for (shard, bags) in self.shards.iter_mut().zip(&mut self.mail) {
            std::mem::swap(&mut shard.outgoing, bags);
            (gained, work) = (gained.saturating_add(shard.gained), work + shard.take_work());
        }
        if let Some(ranks) = self.ranks {
            (gained, work) = self.exchange(ranks, (gained, work)).expect("ranks run one program");
        }
        (self.steps, self.gained, self.work) = (self.steps + 1, gained, self.work + work);
        self.reached = self.reached.saturating_add(gained);
        Ok(())
    }

    fn step_shards(
        &mut self,
        sieve: &impl Sieve,
        job: &Job,
        mut progress: Progress,
    ) -> Result<(), SolveError> {
        let ports: usize = self.mail.iter().flatten().map(|bag| bag.ports.len()).sum();
        let share = ports >= FEWEST_PORTS_TO_SHARE;
        if share {
            self.spread();
        }
        progress.memory += self.memory();
        progress.work += self.work;
        job.limits.report(progress)?;

        let account = Account { used: AtomicU64::new(progress.memory), limit: job.limits.memory };
        self.space.workers.for_each(&mut self.shards, share, |(number, shard)| {
            shard.step(self.space, (&self.mail, number), sieve, &account);
        });
        progress.memory = account.used.into_inner();
        if progress.memory > job.limits.memory { job.limits.report(progress) } else { Ok(()) }
    }

    /// Trades mail with the other ranks, and sums what each has gained and worked.
    fn exchange(&mut self, ranks: &dyn Ranks, own: (u64, u64)) -> io::Result<(u64, u64)> {
        let here = self.routing.shards;
        let mut parcels = vec![borsh::to_vec(&own)?; ranks.count()];
        for bags in &mut self.mail {
            for (bag, parcel) in bags[here..].iter_mut().zip(&mut parcels) {
                std::mem::take(bag).encode(parcel);
            }
        }
        ranks.exchange(parcels).into_iter().try_fold((0, 0), |(gained, work), parcel| {
            let mut parcel = &parcel[..];
            let other = <(u64, u64)>::deserialize(&mut parcel)?;
            self.routing.deliver(parcel, &mut self.mail[here])?;
            Ok((gained + other.0, work + other.1))
        })
    }

    /// Writes this rank's regions and mail, in a form that any number of shards and ranks can load.
    pub(super) fn save(&self, writer: &mut impl Write) -> io::Result<()> {
        let regions: usize = self.shards.iter().map(Shard::regions).sum();
        (self.steps, self.gained, self.reached, self.work, regions).serialize(writer)?;
        self.shards.iter().try_for_each(|shard| shard.save(&self.space.kernel, writer))?;
        let mut bytes = Vec::new();
        for bag in self.mail.iter().flatten().filter(|bag| bag.envelopes().len() > 0) {
            bytes.clear();
            bag.encode(&mut bytes);
            bytes.len().serialize(writer)?;
            writer.write_all(&bytes)?;
        }
        0u64.serialize(writer)
    }

    /// Shares the regions and mail out over as many shards as the threads can use.
    fn spread(&mut self) {
        let shards = self.space.workers.shards();
        if self.routing.shards < shards {
            let single = std::mem::replace(self, Self::with_shards(self.space, self.ranks, shards));
            let mut bytes = Vec::new();
            let moved = single.save(&mut bytes).and_then(|()| self.load(&mut &bytes[..]));
            moved.expect("a wave reads what it wrote");
        }
    }

    /// Takes from one rank's save what belongs to this one.
    pub(super) fn load(&mut self, reader: &mut impl Read) -> io::Result<()> {
        self.spread();
        let regions: u64;
        (self.steps, self.gained, self.reached, self.work, regions) =
            BorshDeserialize::deserialize_reader(reader)?;
        for _ in 0..regions {
            let (address, bytes) = <(Address, Vec<u8>)>::deserialize_reader(reader)?;
            if let Some(shard) = self.routing.shard_of(address) {
                self.shards[shard].load(self.space, address, &bytes)?;
            }
        }
        while let length @ 1.. = u64::deserialize_reader(reader)? {
            let mut bytes = Vec::new();
            io::copy(&mut reader.take(length), &mut bytes)?;
            self.routing.deliver(&bytes, &mut self.mail[self.routing.shards])?;
        }
        Ok(())
    }

    /// The positions of the last layer that the sieve picked, in no fixed order.
    pub(super) fn picked(&self) -> impl Iterator<Item = Word> {
        self.shards.iter().flat_map(|shard| shard.picked.iter().copied())
    }

    pub(super) fn memory(&self) -> u64 {
        let mail = self.mail.iter().flatten().map(Mailbag::memory);
        self.shards.iter().map(Shard::memory).chain(mail).sum::<usize>() as u64
    }
}

/// Picks the positions that this wave has reached too.
impl<K: Kernel> Sieve for Wave<'_, K> {
    fn masks(&self, address: Address) -> Option<impl Fn(usize) -> u64> {
        self.shards[self.routing.shard_of(address)?].words(&self.space.kernel, address)
    }
}
