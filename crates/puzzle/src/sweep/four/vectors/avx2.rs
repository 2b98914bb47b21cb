//! A row in one AVX2 register. Under AVX-512 the same source gets three-way logic and twice the
//! registers.

use std::arch::x86_64::*;

use crate::sweep::four::block::Row;

pub(super) type Vector = __m256i;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn load(&[a, b, c, d]: &Row) -> Vector {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn words(vector: Vector) -> Row {
    [
        _mm256_extract_epi64::<0>(vector) as u64,
        _mm256_extract_epi64::<1>(vector) as u64,
        _mm256_extract_epi64::<2>(vector) as u64,
        _mm256_extract_epi64::<3>(vector) as u64,
    ]
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn or(one: Vector, other: Vector) -> Vector {
    _mm256_or_si256(one, other)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn and(one: Vector, other: Vector) -> Vector {
    _mm256_and_si256(one, other)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn without(one: Vector, other: Vector) -> Vector {
    _mm256_andnot_si256(other, one)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn least_bytes(one: Vector, other: Vector) -> Vector {
    _mm256_min_epu8(one, other)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn add_bytes_saturating(one: Vector, other: Vector) -> Vector {
    _mm256_adds_epu8(one, other)
}

/// Each byte is the one of the same half of `bytes` that its index names, or zero for 128.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn shuffle(bytes: Vector, indices: Vector) -> Vector {
    _mm256_shuffle_epi8(bytes, indices)
}

/// The low and the high four bits of each byte.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn nibbles(vector: Vector) -> [Vector; 2] {
    let low = _mm256_set1_epi8(0x0f);
    [and(vector, low), and(_mm256_srli_epi16::<4>(vector), low)]
}

/// The inverse of [`nibbles`].
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn from_nibbles(low: Vector, high: Vector) -> Vector {
    or(low, _mm256_slli_epi16::<4>(high))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn swap_halves(vector: Vector) -> Vector {
    _mm256_permute2x128_si256::<1>(vector, vector)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn ones_in_bytes(vector: Vector) -> Vector {
    let (few, many) = (0x0302_0201_0201_0100, 0x0403_0302_0302_0201);
    let (ones_in, [low, high]) = (load(&[few, many, few, many]), nibbles(vector));
    _mm256_add_epi8(shuffle(ones_in, low), shuffle(ones_in, high))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn sum_of_bytes(vector: Vector) -> u64 {
    words(_mm256_sad_epu8(vector, _mm256_setzero_si256())).iter().sum()
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn is_empty(vector: Vector) -> bool {
    _mm256_testz_si256(vector, vector) == 1
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn prefetch(word: &u64) {
    _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(word).cast());
}
