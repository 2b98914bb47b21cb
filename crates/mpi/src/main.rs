//! `hanoi layers` across the ranks of an MPI job. This file is all that knows of MPI.

use std::process::ExitCode;
use std::sync::Arc;

use hanoi_puzzle::host::Ranks;
use mpi::Threading;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, CommunicatorCollectives, Destination, Source};

/// MPI counts in 32 bits, so a parcel goes in pieces. They arrive in the order that they are sent.
const PIECE_BYTES: usize = 1 << 20;

struct World;

impl Ranks for World {
    fn count(&self) -> usize {
        SimpleCommunicator::world().size() as usize
    }

    fn own(&self) -> usize {
        SimpleCommunicator::world().rank() as usize
    }

    fn exchange(&self, parcels: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
        let world = SimpleCommunicator::world();
        let lengths: Vec<u64> = parcels.iter().map(|parcel| parcel.len() as u64).collect();
        let mut expected = vec![0u64; lengths.len()];
        world.all_to_all_into(&lengths[..], &mut expected[..]);
        let mut received: Vec<Vec<u8>> =
            expected.iter().map(|&length| vec![0; length as usize]).collect();
        mpi::request::scope(|scope| {
            let mut requests = Vec::new();
            let mut sent = Vec::new();
            for (rank, (incoming, outgoing)) in (0..).zip(received.iter_mut().zip(&parcels)) {
                let peer = world.process_at_rank(rank);
                requests.extend(
                    incoming
                        .chunks_mut(PIECE_BYTES)
                        .map(|piece| peer.immediate_receive_into(scope, piece)),
                );
                sent.extend(
                    outgoing.chunks(PIECE_BYTES).map(|piece| peer.immediate_send(scope, piece)),
                );
            }
            requests.into_iter().chain(sent).for_each(|request| request.wait_without_status());
        });
        received
    }
}

fn main() -> ExitCode {
    // A search has threads of its own, but only this one calls MPI.
    let (universe, _) =
        mpi::initialize_with_threading(Threading::Funneled).expect("MPI starts once");
    let neighbours = universe.world().split_shared(0).size() as usize;
    // A rank that only unwound would leave the others waiting for ever.
    let describe = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        describe(panic);
        std::process::abort();
    }));
    hanoi_cli::run_rank(std::env::args_os(), Arc::new(World), neighbours).into()
}
