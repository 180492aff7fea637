//! The choice of vector instructions and threads. No output depends on it.

#[cfg(avx2)]
use super::lanes;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Vectors {
    Portable,
    #[cfg(avx2)]
    Avx2,
    #[cfg(avx512)]
    Avx512,
}

#[derive(Clone, Copy, Debug)]
enum Threads {
    One,
    Two,
    WhereTheyPay,
}

/// A way to run on this machine. It only ever holds vector instructions that the machine has.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    vectors: Vectors,
    threads: Threads,
}

/// From the slowest to the fastest.
fn supported_vectors() -> impl Iterator<Item = Vectors> {
    [
        Some(Vectors::Portable),
        #[cfg(avx2)]
        lanes::avx2::is_supported().then_some(Vectors::Avx2),
        #[cfg(avx512)]
        lanes::avx512::is_supported().then_some(Vectors::Avx512),
    ]
    .into_iter()
    .flatten()
}

impl Cpu {
    /// The fastest way.
    pub fn best() -> Self {
        Self {
            vectors: supported_vectors().last().unwrap_or(Vectors::Portable),
            threads: Threads::WhereTheyPay,
        }
    }

    /// Every set of vector instructions, with one thread and with two however small the job.
    pub fn all() -> impl Iterator<Item = Self> {
        supported_vectors()
            .flat_map(|vectors| [Threads::One, Threads::Two].map(|threads| Self { vectors, threads }))
    }

    pub(crate) fn vectors(self) -> Vectors {
        self.vectors
    }

    /// Whether to start a second thread, given whether the job is large enough to repay it.
    pub(crate) fn wants_helper(self, job_is_large: bool) -> bool {
        match self.threads {
            Threads::One => false,
            Threads::Two => true,
            Threads::WhereTheyPay => {
                job_is_large && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
            }
        }
    }
}

/// `vectorized!(cpu, V => kernel::<V>())` runs the kernel with `V` as the vector type of `cpu`.
macro_rules! vectorized {
    ($cpu:expr, $vector:ident => $kernel:expr) => {
        match $cpu.vectors() {
            $crate::maze::cpu::Vectors::Portable => {
                type $vector = $crate::maze::lanes::portable::Portable;
                $crate::maze::lanes::portable::run(#[inline(always)] || $kernel)
            }
            #[cfg(avx2)]
            $crate::maze::cpu::Vectors::Avx2 => vectorized!(@x86 avx2::Avx2, $vector => $kernel),
            #[cfg(avx512)]
            $crate::maze::cpu::Vectors::Avx512 => vectorized!(@x86 avx512::Avx512, $vector => $kernel),
        }
    };
    (@x86 $module:ident::$type:ident, $vector:ident => $kernel:expr) => {{
        type $vector = $crate::maze::lanes::$module::$type;
        // SAFETY: a `Cpu` holds only instructions that were detected.
        unsafe { $crate::maze::lanes::$module::run(#[inline(always)] || $kernel) }
    }};
}
pub(crate) use vectorized;
