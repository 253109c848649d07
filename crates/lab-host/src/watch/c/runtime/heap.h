/* What the program's `new`, `delete`, `malloc` and `free` become. */
#ifndef GRIDLAB_HEAP_H
#define GRIDLAB_HEAP_H

#include "objects.h"

void gridlab_made(const void *block, size_t bytes, type_ref item, int is_one) {
    if (!block) return;
    struct block **link = block_at(block);
    if (!*link) *link = (struct block *)allocate(sizeof **link);
    const struct block made = {block, bytes, item, is_one, 1, (*link)->next};
    **link = made;
}

void gridlab_gone(const volatile void *block) {
    struct block *known = *block_at(block);
    if (known) known->is_alive = 0;
}

static void *noted(void *block, size_t bytes, int is_one) {
    gridlab_made(block, bytes, NULL, is_one);
    return block;
}

void *gridlab_malloc(size_t bytes) { return noted(malloc(bytes), bytes, 0); }

void *gridlab_malloc_one(size_t bytes) { return noted(malloc(bytes), bytes, 1); }

void *gridlab_calloc(size_t count, size_t size) { return noted(calloc(count, size), count * size, 0); }

void *gridlab_realloc(void *block, size_t bytes) {
    gridlab_gone(block);
    return noted(realloc(block, bytes), bytes, 0);
}

void gridlab_free(void *block) {
    gridlab_gone(block);
    free(block);
}

#ifdef __cplusplus
static struct {
    size_t *all, count, room;
} counts;

size_t gridlab::count(size_t items) {
    RESERVE(counts.all, counts.room, counts.count + 1)[counts.count] = items;
    counts.count++;
    return items;
}

size_t gridlab::counted() { return counts.all[--counts.count]; }
#endif

#endif
