/// For each place of four slices, the four values there. Zipped slices need no bounds checks, which
/// lets a loop over them be vectorised.
#[inline]
pub fn side_by_side<'a, T: Copy>(slices: [&'a [T]; 4]) -> impl Iterator<Item = [T; 4]> + 'a {
    let [a, b, c, d] = slices;
    a.iter().zip(b).zip(c).zip(d).map(|(((&a, &b), &c), &d)| [a, b, c, d])
}

/// The sum of 16-bit cells, which need not fit 16 bits itself.
#[inline]
pub fn wide_sum(cells: &[i16]) -> i32 {
    cells.iter().map(|&cell| i32::from(cell)).sum()
}
