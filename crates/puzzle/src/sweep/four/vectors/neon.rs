//! A row in two NEON registers, with the functions that `avx2.rs` describes.

use std::arch::aarch64::*;

use crate::sweep::four::block::Row;

pub(super) type Vector = [uint8x16_t; 2];

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn load(&[a, b, c, d]: &Row) -> Vector {
    [vcombine_u8(vcreate_u8(a), vcreate_u8(b)), vcombine_u8(vcreate_u8(c), vcreate_u8(d))]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn words([low, high]: Vector) -> Row {
    let (low, high) = (vreinterpretq_u64_u8(low), vreinterpretq_u64_u8(high));
    [
        vgetq_lane_u64::<0>(low),
        vgetq_lane_u64::<1>(low),
        vgetq_lane_u64::<0>(high),
        vgetq_lane_u64::<1>(high),
    ]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn or(one: Vector, other: Vector) -> Vector {
    [vorrq_u8(one[0], other[0]), vorrq_u8(one[1], other[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn and(one: Vector, other: Vector) -> Vector {
    [vandq_u8(one[0], other[0]), vandq_u8(one[1], other[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn without(one: Vector, other: Vector) -> Vector {
    [vbicq_u8(one[0], other[0]), vbicq_u8(one[1], other[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn least_bytes(one: Vector, other: Vector) -> Vector {
    [vminq_u8(one[0], other[0]), vminq_u8(one[1], other[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn add_bytes_saturating(one: Vector, other: Vector) -> Vector {
    [vqaddq_u8(one[0], other[0]), vqaddq_u8(one[1], other[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn shuffle(bytes: Vector, indices: Vector) -> Vector {
    [vqtbl1q_u8(bytes[0], indices[0]), vqtbl1q_u8(bytes[1], indices[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn nibbles(vector: Vector) -> [Vector; 2] {
    [and(vector, [vdupq_n_u8(0x0f); 2]), [vshrq_n_u8::<4>(vector[0]), vshrq_n_u8::<4>(vector[1])]]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn from_nibbles(low: Vector, high: Vector) -> Vector {
    [vsliq_n_u8::<4>(low[0], high[0]), vsliq_n_u8::<4>(low[1], high[1])]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn swap_halves([low, high]: Vector) -> Vector {
    [high, low]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn ones_in_bytes([low, high]: Vector) -> Vector {
    [vcntq_u8(low), vcntq_u8(high)]
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn sum_of_bytes([low, high]: Vector) -> u64 {
    (vaddlvq_u8(low) + vaddlvq_u8(high)).into()
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn is_empty([low, high]: Vector) -> bool {
    vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(low, high))) == 0
}

/// Stable Rust has no prefetch for ARM, but a load whose result is not waited for serves.
#[inline]
#[target_feature(enable = "neon")]
pub(super) fn prefetch(word: &u64) {
    std::hint::black_box(*word);
}
