/* What was last seen of each variable, and how it is brought up to date and written out. */
#ifndef GRIDLAB_SEEN_H
#define GRIDLAB_SEEN_H

#include "objects.h"

enum { MOST_DEPTH = 24, MOST_COMPARED_BYTES = 4096 };

enum form { NOTHING, NUMBER, TEXT, LIST, RECORD, MAP };

/* A value as the trace has it. */
struct seen {
    enum form form;
    /* Whether it cannot change unless the bytes of its own object do. */
    int is_contained;
    /* Whether it cannot change unless the bytes that were copied to `bytes` do. */
    int is_copied;
    long long number;
    const char *name;
    /* A map's keys and values take turns. */
    struct seen *parts;
    size_t count, room;
    char *bytes;
    size_t byte_count, byte_room;
};

/* A part with no address is the number beside it. */
struct part {
    const char *name;
    struct object object;
    long long number;
};

/* The parts of one object: a run of equal items, or else those from `first` in `reading.parts`. */
struct parts {
    const char *run;
    type_ref item;
    size_t first, count;
};

/* How an object is to be read. */
enum {
    SILENTLY = 1,   /* What holds it will be written whole. */
    THOROUGHLY = 2, /* What was seen before may have had another type. */
    NESTED = 4      /* It lies within a sequence of sequences. */
};

static struct {
    size_t side, length, look, changes, declared;
    int line;
    struct variable *variable;
    size_t path[MOST_DEPTH], depth;
    /* The records that pointers have led to, on the way here. */
    type_ref followed[MOST_DEPTH];
    size_t followed_count;
    struct part *parts;
    size_t part_count, part_room;
    const char *run;
    size_t run_count;
} reading;

static void put_value(const struct seen *seen) {
    static const char *const opening[] = {"null", "", "\"", "[", "{\"fields\":[", "{\"entries\":["};
    static const char *const closing[] = {"", "", "\"", "]", "]}", "]}"};
    put(opening[seen->form]);
    if (seen->form == NUMBER) put_number(seen->number);
    for (size_t at = 0; at < seen->count; at++) {
        const struct seen *part = &seen->parts[at];
        if (seen->form == TEXT) {
            put_escaped((unsigned char)part->number);
            continue;
        }
        if (at) put_char(',');
        if (seen->form == RECORD) {
            put("[\"");
            put(part->name);
            put("\",");
        }
        if (seen->form == MAP && at % 2 == 0) put_char('[');
        put_value(part);
        if (seen->form == RECORD || (seen->form == MAP && at % 2 == 1)) put_char(']');
    }
    put(closing[seen->form]);
}

static void put_declaration(const struct gridlab_site *site) {
    put("{\"name\":\"");
    put(site->name);
    put(site->function ? "\",\"function\":\"" : "\",\"function\":null");
    if (site->function) put(site->function);
    put(site->function ? "\"}\n" : "}\n");
}

static void changed(const struct seen *seen, int manner) {
    reading.changes++;
    if (manner & SILENTLY) return;
    if (!reading.variable->number) {
        reading.variable->number = ++reading.declared;
        put_declaration(&reading.variable->site);
    }
    put_char('[');
    put_number((long long)reading.look);
    put_char(',');
    put_number(reading.line);
    put_char(',');
    put_number((long long)reading.variable->number - 1);
    put(",[");
    for (size_t at = 0; at < reading.depth; at++) {
        if (at) put_char(',');
        put_number((long long)reading.path[at]);
    }
    put("],");
    put_value(seen);
    put("]\n");
}

static void see_leaf(struct seen *seen, enum form form, long long number, int manner) {
    if (seen->form == form && seen->number == number) return;
    seen->form = form;
    seen->number = number;
    seen->count = 0;
    seen->is_copied = 0;
    changed(seen, manner);
}

static void see_number(struct seen *seen, const char *at, type_ref type, int manner) {
    const int is_signed = type->kind == gridlab_signed;
    long long number = 0;
    int fits = 1;
    if (type->kind == gridlab_floating) {
        const long double real = type->size == sizeof(float)    ? *(const float *)at
                                 : type->size == sizeof(double) ? *(const double *)at
                                                                : *(const long double *)at;
        fits = real > -9e18 && real < 9e18 && (long double)(long long)real == real;
        if (fits) number = (long long)real;
    } else if (type->size == 4) {
        number = is_signed ? (long long)*(const int32_t *)at : (long long)*(const uint32_t *)at;
    } else if (type->size == 1) {
        number = is_signed ? *(const int8_t *)at : *(const uint8_t *)at;
    } else if (type->size == 2) {
        number = is_signed ? *(const int16_t *)at : *(const uint16_t *)at;
    } else {
        number = *(const int64_t *)at;
        fits = type->size == 8 && (is_signed || number >= 0);
    }
    see_leaf(seen, fits ? NUMBER : NOTHING, fits ? number : 0, manner);
}

static int is_sequence(type_ref type) {
    if (type && type->kind == gridlab_pointer) return type->item->kind != gridlab_record;
    return type && type->kind >= gridlab_array && type->kind <= gridlab_text;
}

/* How many items are recorded of a sequence of `item`. */
static size_t reach(type_ref item, int *manner) {
    if (is_sequence(item)) *manner |= NESTED;
    return *manner & NESTED ? reading.side : reading.length;
}

static void see(struct seen *seen, struct object object, int manner);

/* Updates each part, and says whether all of them are fixed by the bytes of `span`. */
static int see_each(struct seen *seen, struct parts parts, const char *span, size_t bytes,
                    int manner) {
    int are_fixed = 1;
    RESERVE(seen->parts, seen->room, parts.count);
    for (size_t at = 0; at < parts.count; at++) {
        struct seen *inner = &seen->parts[at];
        const int inner_manner = at < seen->count ? manner : manner | THOROUGHLY;
        struct part part = {NULL, {NULL, parts.item}, 0};
        if (parts.run) {
            part.object.address = parts.run + at * parts.item->size;
        } else {
            part = reading.parts[parts.first + at];
        }
        inner->name = part.name;
        reading.path[reading.depth++] = at;
        if (part.object.address) {
            see(inner, part.object, inner_manner);
        } else {
            see_leaf(inner, NUMBER, part.number, inner_manner);
        }
        reading.depth--;
        are_fixed &= inner->is_contained && (uintptr_t)part.object.address - (uintptr_t)span < bytes;
    }
    return are_fixed;
}

static int has_same_names(const struct seen *seen, struct parts parts) {
    for (size_t at = 0; at < parts.count; at++) {
        if (strcmp(seen->parts[at].name, reading.parts[parts.first + at].name) != 0) return 0;
    }
    return 1;
}

static int is_unchanged(const struct seen *seen, const char *span, size_t bytes, int manner) {
    return seen->is_copied && !(manner & THOROUGHLY) && seen->byte_count == bytes &&
           memcmp(seen->bytes, span, bytes) == 0;
}

static void see_parts(struct seen *seen, struct object object, enum form form, struct parts parts,
                      int manner) {
    const char *span = parts.run ? parts.run : object.address;
    const size_t bytes = parts.run ? parts.count * parts.item->size : object.type->size;
    int are_fixed = 1;
    if (seen->count != parts.count || !is_unchanged(seen, span, bytes, manner)) {
        const int is_reshaped = seen->form != form || seen->count != parts.count ||
                                (form == RECORD && manner & THOROUGHLY && !has_same_names(seen, parts));
        const int is_whole = is_reshaped || form == TEXT || form == MAP;
        const size_t before = reading.changes;
        are_fixed = see_each(seen, parts, span, bytes, is_whole ? manner | SILENTLY : manner);
        seen->form = form;
        seen->count = parts.count;
        if (is_reshaped || (is_whole && reading.changes != before)) changed(seen, manner);
        seen->is_copied =
            are_fixed && (bytes <= MOST_COMPARED_BYTES || (parts.run && is_number(parts.item)));
        if (seen->is_copied) memcpy(RESERVE(seen->bytes, seen->byte_room, bytes), span, bytes);
        seen->byte_count = bytes;
    }
    seen->is_contained = are_fixed && (uintptr_t)span - (uintptr_t)object.address < object.type->size;
}

static void see_run(struct seen *seen, struct object object, const char *first, size_t count,
                    int manner) {
    const size_t most = reach(object.type->item, &manner);
    const struct parts parts = {count ? first : NULL, object.type->item, 0,
                                count < most ? count : most};
    see_parts(seen, object, object.type->kind == gridlab_text ? TEXT : LIST, parts, manner);
}

/* A link from a record to another of its type is not followed, for it may lead in a circle. */
static void see_target(struct seen *seen, struct object pointer, const char *target, int manner) {
    const struct object first = {target, pointer.type->item};
    if (!first.type) return;
    int is_one = pointer.type->kind == gridlab_owner;
    size_t count = target && first.type->kind != gridlab_nothing;
    for (size_t at = 0; at < reading.followed_count; at++) {
        if (same_type(reading.followed[at], first.type)) count = 0;
    }
    if (count && !is_one) count = items_at(target, first.type, &is_one);
    reading.followed[reading.followed_count++] = first.type->kind == gridlab_record ? first.type : NULL;
    if (!count) {
        see_leaf(seen, NOTHING, 0, manner);
    } else if (is_one) {
        see(seen, first, manner);
    } else {
        see_run(seen, pointer, target, count, manner);
    }
    reading.followed_count--;
    seen->is_contained = !target;
}

/* A record, a tuple, or an object of the C++ library. */
static void see_composite(struct seen *seen, struct object object, int manner) {
    const type_ref type = object.type;
    struct parts parts = {NULL, NULL, reading.part_count, 0};
    if (seen->is_contained && is_unchanged(seen, object.address, type->size, manner)) return;
    reading.run = NULL;
    if (type->parts) type->parts(object.address, reach(type->item, &manner));
    for (const struct gridlab_field *field = type->fields; field && field->name; field++) {
        gridlab_part(field->name, object.address + field->offset, field->type);
    }
    parts.count = reading.part_count - parts.first;
    if (type->kind == gridlab_owner) {
        see_target(seen, object, reading.run, manner);
    } else if (reading.run) {
        see_run(seen, object, reading.run, reading.run_count, manner);
    } else {
        const enum form form = type->kind == gridlab_record ? RECORD
                               : type->kind == gridlab_map  ? MAP
                                                            : LIST;
        see_parts(seen, object, form, parts, manner);
    }
    reading.part_count = parts.first;
}

/* Brings `seen` up to date with `object`, and writes each difference to the trace. */
static void see(struct seen *seen, struct object object, int manner) {
    const type_ref type = object.type;
    if (is_number(type)) {
        see_number(seen, object.address, type, manner);
        seen->is_contained = 1;
    } else if (type->kind == gridlab_nothing || reading.depth == MOST_DEPTH ||
               reading.followed_count == MOST_DEPTH) {
        see_leaf(seen, NOTHING, 0, manner);
        seen->is_contained = 1;
    } else if (type->kind == gridlab_array) {
        const size_t count = type->item->size ? type->size / type->item->size : 0;
        see_run(seen, object, object.address, count, manner);
    } else if (type->kind == gridlab_pointer) {
        see_target(seen, object, *(const char *const *)object.address, manner);
    } else {
        see_composite(seen, object, manner);
    }
}

#endif
