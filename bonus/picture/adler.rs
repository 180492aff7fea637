//! The checksum of a zlib stream: the sum of the bytes, and the sum of those sums.

const MODULUS: u64 = 65521;
/// The bytes that are summed side by side, each in its own lane.
const LANES: usize = 32;
/// So many bytes cannot overflow a lane.
const STRETCH: usize = LANES << 12;

pub struct Adler {
    sum: u64,
    sum_of_sums: u64,
}

impl Adler {
    pub fn new() -> Self {
        Self { sum: 1, sum_of_sums: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, bytes: &[u8]) {
        for stretch in bytes.chunks(STRETCH) {
            let (whole, rest) = stretch.split_at(stretch.len() / LANES * LANES);
            self.add_in_lanes(whole);
            for &byte in rest {
                self.sum += u64::from(byte);
                self.sum_of_sums += self.sum;
            }
            self.sum %= MODULUS;
            self.sum_of_sums %= MODULUS;
        }
    }

    /// A byte counts once for itself and each that follows: [`LANES`] times for each row, less its lane's number.
    #[inline(always)]
    fn add_in_lanes(&mut self, bytes: &[u8]) {
        let mut sums = [0_u32; LANES];
        let mut sums_of_sums = [0_u32; LANES];
        for row in bytes.chunks_exact(LANES) {
            for lane in 0..LANES {
                sums[lane] += u32::from(row[lane]);
                sums_of_sums[lane] += sums[lane];
            }
        }
        self.sum_of_sums += self.sum * bytes.len() as u64;
        for lane in 0..LANES {
            let sum = u64::from(sums[lane]);
            self.sum += sum;
            self.sum_of_sums += LANES as u64 * u64::from(sums_of_sums[lane]) - lane as u64 * sum;
        }
    }

    pub fn value(&self) -> u32 {
        (self.sum_of_sums << 16 | self.sum) as u32
    }
}
