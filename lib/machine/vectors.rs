//! The choice of vector instructions, made at run time. No output depends on it.

use std::sync::OnceLock;

#[cfg(avx2)]
use super::lanes;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Set {
    Portable,
    #[cfg(avx2)]
    Avx2,
    #[cfg(avx512)]
    Avx512,
    #[cfg(neon)]
    Neon,
}

/// A set of vector instructions that this machine has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors(Set);

impl Vectors {
    /// From the slowest to the fastest.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let sets = [
            Some(Set::Portable),
            #[cfg(avx2)]
            lanes::avx2::is_supported().then_some(Set::Avx2),
            #[cfg(avx512)]
            lanes::avx512::is_supported().then_some(Set::Avx512),
            #[cfg(neon)]
            Some(Set::Neon),
        ];
        sets.into_iter().flatten().map(Self)
    }

    pub(crate) fn best() -> Self {
        static BEST: OnceLock<Vectors> = OnceLock::new();
        *BEST.get_or_init(|| Self::all().last().unwrap_or(Self(Set::Portable)))
    }

    pub(crate) fn set(self) -> Set {
        self.0
    }
}

/// Makes a closure only `FnOnce`. Any other is called once through a shim, which may not be inlined.
#[cfg(avx2)]
pub(crate) fn once<T, Kernel: FnOnce() -> T>(kernel: Kernel) -> Kernel {
    kernel
}

/// `vectorized!(vectors, V => kernel::<V>())` runs the kernel with `V` as the type of those [`Vectors`].
macro_rules! vectorized {
    ($vectors:expr, $vector:ident => $kernel:expr) => {
        match $crate::machine::vectors::Vectors::set($vectors) {
            $crate::machine::vectors::Set::Portable => vectorized!(@baseline portable::Portable, $vector => $kernel),
            #[cfg(neon)]
            $crate::machine::vectors::Set::Neon => vectorized!(@baseline neon::Neon, $vector => $kernel),
            #[cfg(avx2)]
            $crate::machine::vectors::Set::Avx2 => vectorized!(@x86 avx2::Avx2, $vector => $kernel),
            #[cfg(avx512)]
            $crate::machine::vectors::Set::Avx512 => vectorized!(@x86 avx512::Avx512, $vector => $kernel),
        }
    };
    (@baseline $module:ident::$type:ident, $vector:ident => $kernel:expr) => {{
        type $vector = $crate::machine::lanes::$module::$type;
        $crate::machine::lanes::portable::run(#[inline(always)] || $kernel)
    }};
    (@x86 $module:ident::$type:ident, $vector:ident => $kernel:expr) => {{
        type $vector = $crate::machine::lanes::$module::$type;
        // Made out here, so that the kernel is not inside the `unsafe` block.
        let kernel = $crate::machine::vectors::once(#[inline(always)] || $kernel);
        // SAFETY: a `Vectors` holds only instructions that were detected.
        unsafe { $crate::machine::lanes::$module::run(kernel) }
    }};
}
pub(crate) use vectorized;

/// Runs plain code that the compiler can vectorize, built for the best instructions that this machine has.
/// The kernel, and all that it calls, must be `#[inline(always)]`.
#[inline(always)]
pub fn with_vectors<T>(kernel: impl FnOnce() -> T) -> T {
    vectorized!(Vectors::best(), _V => kernel())
}

#[cfg(all(test, target_os = "linux", not(feature = "portable")))]
mod tests {
    use super::*;

    /// A set that went unnoticed would cost only time, and every other test would skip it in silence.
    #[test]
    fn every_set_that_the_system_lists_is_found() {
        let listed = std::fs::read_to_string("/proc/cpuinfo").unwrap();
        let has = |flag| listed.split_whitespace().any(|word| word == flag);
        let expected = [
            ("Portable", true),
            ("Avx2", cfg!(avx2) && has("avx2")),
            ("Avx512", cfg!(avx512) && has("avx512bw")),
            ("Neon", cfg!(target_arch = "aarch64")),
        ];
        let found: Vec<String> = Vectors::all().map(|vectors| format!("{:?}", vectors.set())).collect();
        let expected: Vec<&str> = expected.iter().filter(|set| set.1).map(|set| set.0).collect();
        assert_eq!(found, expected);
    }
}
