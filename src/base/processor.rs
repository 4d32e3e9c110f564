//! Hot loops are compiled twice: for any processor, and for one with POPCNT, BMI2 and AVX2.
//!
//! Both copies come from one source and give the same results, since Rust never fuses or reorders
//! floating-point operations. ARM64 always has the like of these instructions, so one copy serves it.

/// The instructions that this computer is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Processor {
    is_modern: bool,
}

impl Processor {
    /// Uses only what every computer of its kind has.
    pub const PLAIN: Self = Self { is_modern: false };

    #[cfg(target_arch = "x86_64")]
    pub fn detect() -> Self {
        use std::arch::is_x86_feature_detected as has;
        static IS_MODERN: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            let is_allowed = std::env::var_os("PLAYGRAPH_PLAIN_CPU").is_none();
            is_allowed && has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2")
        });
        if *IS_MODERN { Self { is_modern: true } } else { Self::PLAIN }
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
