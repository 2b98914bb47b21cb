//! Storage for the blocks that are neither empty nor full.

use super::block::Block;

const SLAB_BLOCKS: usize = 4096;

/// Blocks by number. They live in slabs, so that growing never copies or doubles them.
#[derive(Default)]
pub(super) struct Pool {
    slabs: Vec<Vec<Block>>,
    made: usize,
    free: Vec<u32>,
}

impl Pool {
    /// The number of an empty block.
    #[inline(always)]
    pub(super) fn take(&mut self) -> u32 {
        if let Some(number) = self.free.pop() {
            self[number] = Block::EMPTY;
            return number;
        }
        if self.made.is_multiple_of(SLAB_BLOCKS) {
            self.slabs.push(Vec::with_capacity(SLAB_BLOCKS));
        }
        self.slabs[self.made / SLAB_BLOCKS].push(Block::EMPTY);
        self.made += 1;
        u32::try_from(self.made - 1).expect("a shard holds less than 2 TiB")
    }

    #[inline]
    pub(super) fn give_back(&mut self, number: u32) {
        self.free.push(number);
    }

    pub(super) fn memory(&self) -> usize {
        self.made * size_of::<Block>() + self.free.capacity() * size_of::<u32>()
    }
}

impl std::ops::Index<u32> for Pool {
    type Output = Block;

    #[inline]
    fn index(&self, number: u32) -> &Block {
        &self.slabs[number as usize / SLAB_BLOCKS][number as usize % SLAB_BLOCKS]
    }
}

impl std::ops::IndexMut<u32> for Pool {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut Block {
        &mut self.slabs[number as usize / SLAB_BLOCKS][number as usize % SLAB_BLOCKS]
    }
}
