//! Things to do, earliest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};

pub(super) struct Agenda<T>(BinaryHeap<Reverse<(u64, T)>>);

impl<T: Ord + Copy> Agenda<T> {
    pub(super) fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub(super) fn add(&mut self, time: u64, item: T) {
        self.0.push(Reverse((time, item)));
    }

    pub(super) fn next_time(&self) -> Option<u64> {
        self.0.peek().map(|&Reverse((time, _))| time)
    }

    /// Takes the earliest item, if its time is before `end`.
    pub(super) fn take_before(&mut self, end: u64) -> Option<(u64, T)> {
        self.next_time().filter(|&time| time < end)?;
        self.0.pop().map(|Reverse(entry)| entry)
    }

    pub(super) fn memory(&self) -> usize {
        self.0.capacity() * size_of::<(u64, T)>()
    }
}

impl<T: BorshSerialize> BorshSerialize for Agenda<T> {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        Vec::from_iter(self.0.iter().map(|Reverse(entry)| entry)).serialize(writer)
    }
}

impl<T: BorshDeserialize + Ord> BorshDeserialize for Agenda<T> {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        Ok(Self(Vec::deserialize_reader(reader)?.into_iter().map(Reverse).collect()))
    }
}
