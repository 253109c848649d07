/* What a rewritten C or C++ program calls. It includes nothing, and all that it brings into the
 * program's scope starts with "gridlab", so it takes away no name that the program may use. */
#ifndef GRIDLAB_WATCH_H
#define GRIDLAB_WATCH_H

typedef __SIZE_TYPE__ gridlab_size;

enum gridlab_kind {
    gridlab_nothing,
    gridlab_signed,
    gridlab_unsigned,
    gridlab_floating,
    gridlab_pointer,
    gridlab_array,
    gridlab_sequence,
    gridlab_text,
    gridlab_map,
    gridlab_tuple,
    gridlab_record,
    gridlab_owner /* A smart pointer. */
};

struct gridlab_field {
    const char *name;
    gridlab_size offset;
    const struct gridlab_type *type;
};

/* How to read an object. The rewriter spells these out for C; templates find them for C++. */
struct gridlab_type {
    enum gridlab_kind kind;
    gridlab_size size;
    /* What a pointer, an array or a container holds. */
    const struct gridlab_type *item;
    /* A C struct's, ended by one with no name. */
    const struct gridlab_field *fields;
    /* Names up to `most` of a C++ object's parts, with gridlab_part or gridlab_run. */
    void (*parts)(const void *object, gridlab_size most);
    /* Whether it cannot be read from memory that malloc gave. */
    int needs_constructor;
};

/* What a statement may do. */
enum {
    gridlab_sets_scalars = 1, /* Assigns to variables that are plain numbers. */
    gridlab_sets_anything = 2,
    gridlab_calls = 4 /* Calls the program's own functions, by name. */
};

/* How a local variable holds its object. */
enum gridlab_hold { gridlab_value, gridlab_reference, gridlab_this };

/* A declaration. Those with the same name and function have the same id. */
struct gridlab_site {
    gridlab_size id;
    const char *name, *function;
    int line;
};

/* Records what the last statement did, and notes the next. */
void gridlab_at(int line, int effects);
void gridlab_flush(void);
void gridlab_stack_base(const void *address);

/* Each of the first two is undone, in reverse order, by the function below it. */
char gridlab_enter(int line, int is_muted);
void gridlab_leave(const char *guard);
char gridlab_local(struct gridlab_site site, enum gridlab_hold hold, const volatile void *address,
                   const struct gridlab_type *type);
void gridlab_drop(const char *guard);
char gridlab_static(struct gridlab_site site, const volatile void *address,
                    const struct gridlab_type *type);

void gridlab_part(const char *name, const volatile void *address, const struct gridlab_type *type);
void gridlab_number(const char *name, long long number);
void gridlab_run(const void *first, gridlab_size count);

/* The heap. A pointer is followed only to a block that is known to be alive. */
void gridlab_made(const void *block, gridlab_size bytes, const struct gridlab_type *item, int is_one);
void gridlab_gone(const volatile void *block);
void *gridlab_malloc(gridlab_size bytes);
void *gridlab_malloc_one(gridlab_size bytes);
void *gridlab_calloc(gridlab_size count, gridlab_size size);
void *gridlab_realloc(void *block, gridlab_size bytes);
void gridlab_free(void *block);

#ifdef __cplusplus
#include "types.hpp"
#else
#define gridlab_kind_of(value)                                                                   \
    _Generic((value), char: (char)-1 < 0 ? gridlab_signed : gridlab_unsigned,                    \
             signed char: gridlab_signed, short: gridlab_signed, signed: gridlab_signed,         \
             long: gridlab_signed, long long: gridlab_signed, _Bool: gridlab_unsigned,           \
             unsigned char: gridlab_unsigned, unsigned short: gridlab_unsigned,                  \
             unsigned: gridlab_unsigned, unsigned long: gridlab_unsigned,                        \
             unsigned long long: gridlab_unsigned, float: gridlab_floating,                      \
             double: gridlab_floating, long double: gridlab_floating, default: gridlab_nothing)
#endif

#endif
