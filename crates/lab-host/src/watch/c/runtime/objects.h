/* Which addresses may be read: those of live variables, and of live blocks on the heap. */
#ifndef GRIDLAB_OBJECTS_H
#define GRIDLAB_OBJECTS_H

#include <stdint.h>

#include "output.h"
#include "watch.h"

typedef const struct gridlab_type *type_ref;

struct object {
    const char *address;
    type_ref type;
};

struct variable {
    struct gridlab_site site;
    /* Its innermost live instance. The address is null when there is none. */
    struct object object;
    /* Its place in `scalars` or `compounds`. */
    size_t slot;
    /* Its number in the trace, plus one, or 0 before its first change. */
    size_t number;
    /* Whether `object` has not been read yet. */
    int is_new;
    struct seen *seen;
};

static struct live {
    struct variable **all;
    size_t count, room;
} scalars, compounds;

struct block {
    const volatile void *address;
    size_t bytes;
    /* Null if it came from malloc. */
    type_ref item;
    int is_one, is_alive;
    struct block *next;
};

static int is_number(type_ref type) {
    return type->kind >= gridlab_signed && type->kind <= gridlab_floating;
}

static int same_type(type_ref a, type_ref b) {
    if (a == b || !a || !b) return a == b;
    return a->kind == b->kind && a->size == b->size && a->parts == b->parts &&
           same_type(a->item, b->item);
}

/* The link that leads to the block at `address`, or else the null one at which to add it. */
static struct block **block_at(const volatile void *address) {
    static struct block *buckets[4093];
    struct block **link = &buckets[(uintptr_t)address % 4093];
    while (*link && (*link)->address != address) link = &(*link)->next;
    return link;
}

/* A live variable whose own bytes hold `address`. */
static const struct object *holder_of(const char *address) {
    for (int pass = 0; pass < 2; pass++) {
        const struct live *live = pass ? &scalars : &compounds;
        for (size_t at = 0; at < live->count; at++) {
            const struct object *object = &live->all[at]->object;
            if ((uintptr_t)address - (uintptr_t)object->address < object->type->size) return object;
        }
    }
    return NULL;
}

/* Whether `inner`, which starts within `outer`, is safe to read for as long as `outer` is. */
static int is_part_of(struct object inner, const struct object *outer) {
    const size_t offset = (size_t)(inner.address - outer->address);
    if (offset + inner.type->size > outer->type->size) return 0;
    if (!inner.type->needs_constructor) return 1;
    type_ref type = outer->type;
    while (type->kind == gridlab_array && !same_type(type, inner.type)) type = type->item;
    return same_type(type, inner.type) && offset % type->size == 0;
}

/* How many items lie at `address`, as a block or an array that starts there. */
static size_t items_at(const char *address, type_ref item, int *is_one) {
    const struct block *block = *block_at(address);
    if (block && block->is_alive) {
        if (block->item ? !same_type(block->item, item) : item->needs_constructor) return 0;
        *is_one = block->is_one && block->bytes == item->size;
        return block->bytes / item->size;
    }
    const struct object *holder = holder_of(address), target = {address, item};
    if (!holder) return 0;
    if (holder->address == address && holder->type->kind == gridlab_array &&
        same_type(holder->type->item, item)) {
        return holder->type->size / item->size;
    }
    *is_one = 1;
    return item->kind == gridlab_record && is_part_of(target, holder);
}

#endif
