/// Calls `visit` with every choice of `size` of the `items`: each once, with its items in their
/// order, and the choices in dictionary order. It allocates once.
pub fn for_each_combination<T: Copy>(items: &[T], size: usize, mut visit: impl FnMut(&[T])) {
    choose_more(&mut Vec::with_capacity(size), items, size, &mut visit);
}

fn choose_more<T: Copy>(
    chosen: &mut Vec<T>,
    rest: &[T],
    more: usize,
    visit: &mut impl FnMut(&[T]),
) {
    if more == 0 {
        return visit(chosen);
    }
    // The next item must leave enough after it.
    for at in 0..(rest.len() + 1).saturating_sub(more) {
        chosen.push(rest[at]);
        choose_more(chosen, &rest[at + 1..], more - 1, visit);
        chosen.pop();
    }
}
