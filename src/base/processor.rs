//! Hot loops are compiled twice: for any processor, and for one with POPCNT, BMI2 and AVX2.
//!
//! Both copies come from one source and give the same results, since Rust never fuses or reorders
//! floating-point operations. ARM64 always has the like of these instructions, so one copy serves it.

use std::sync::atomic::{AtomicBool, Ordering};

static KEEPS_TO_PLAIN: AtomicBool = AtomicBool::new(false);

/// The instructions that this computer is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Processor {
    is_modern: bool,
}

impl Processor {
    /// Uses only what every computer of its kind has.
    pub const PLAIN: Self = Self { is_modern: false };

    /// From now on, [`Self::detect`] gives the plain one.
    pub fn keep_to_plain() {
        KEEPS_TO_PLAIN.store(true, Ordering::Relaxed);
    }

    #[cfg(target_arch = "x86_64")]
    pub fn detect() -> Self {
        use std::arch::is_x86_feature_detected as has;
        let is_modern = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        if is_modern && !KEEPS_TO_PLAIN.load(Ordering::Relaxed) { Self { is_modern } } else { Self::PLAIN }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn detect() -> Self {
        Self::PLAIN
    }

    /// Only code that is inlined into `work` gains, so mark the closure and its callees `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.is_modern {
            // SAFETY: only `detect` sets the flag, after finding each feature that `modern` enables.
            return unsafe { modern(work) };
        }
        plain(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
fn modern<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn plain<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Begins to load `item` into the cache, so that several loads can wait for memory together.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads and changes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(item).cast());
    }
    let _ = item;
}
