/* The tracer's run-time half, in what C and C++ have in common. It is built beside the program.
 *
 * Each statement begins by saying its line and what it may change. The variables are looked at when
 * the next one begins, or sooner if a function is entered or a variable is about to die. */
#include <signal.h>

#include "heap.h"
#include "seen.h"

enum stage { UNSTARTED, RECORDING, STOPPED };

struct statement {
    int line, effects;
    /* The library calls comparators and copy constructors while a container is half changed. Such
     * a call is not watched, and what it does is put down to the statement that led to it. */
    int is_muted;
};

/* What to put back when a call returns, or when a local variable dies. */
struct undo {
    struct statement caller;
    struct variable *variable;
    struct object hidden;
};

static struct {
    enum stage stage;
    struct statement now;
    int is_looking;
    size_t steps;
    const char *stack_base;
    struct undo *undo;
    size_t undo_count, undo_room;
    struct variable **variables;
    size_t variable_room;
} watch = {UNSTARTED, {0, gridlab_calls, 0}, 0, 0, NULL, NULL, 0, 0, NULL, 0};

static void cut(void) {
    put("{\"cut\":true}\n");
    flush_trace();
    watch.stage = STOPPED;
}

static void look_at(struct variable *variable) {
    reading.variable = variable;
    see(variable->seen, variable->object, variable->is_new ? THOROUGHLY : 0);
    variable->is_new = 0;
}

/* Looks at what `effects` may have changed, and at `variable` if there is one. */
static void look(int effects, struct variable *variable) {
    if (watch.stage != RECORDING || watch.now.is_muted) return;
    watch.is_looking = 1;
    reading.look++;
    reading.line = watch.now.line;
    if (variable) look_at(variable);
    if (effects & (gridlab_sets_scalars | gridlab_sets_anything)) {
        for (size_t at = 0; at < scalars.count; at++) look_at(scalars.all[at]);
    }
    if (effects & gridlab_sets_anything) {
        for (size_t at = 0; at < compounds.count; at++) look_at(compounds.all[at]);
    }
    watch.is_looking = 0;
    if (output.written > output.most_bytes) cut();
}

/* The statement that was running has ended. */
static void settle(void) {
    if (watch.now.effects & ~gridlab_calls) look(watch.now.effects, NULL);
    watch.now.effects &= gridlab_calls;
}

static void finish(void) {
    if (watch.stage != RECORDING) return;
    gridlab_flush();
    watch.stage = STOPPED;
}

static void on_crash(int number) {
    if (watch.is_looking) {
        /* The program has overwritten what the tracer was reading, so this line is not the cause. */
        if (output.used && output.buffer[output.used - 1] == '\n') cut();
    } else {
        put("{\"crash\":");
        put_number(watch.now.line);
        put("}\n");
    }
    flush_trace();
    /* The handler has been reset, so the program now ends as it would have. On Windows, `raise` would
     * change its exit code; there the fault repeats by itself. */
#ifdef _WIN32
    (void)number;
#else
    (void)raise(number);
#endif
}

static void catch_crashes(void) {
#ifdef _WIN32
    const int numbers[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (size_t at = 0; at < sizeof numbers / sizeof *numbers; at++) signal(numbers[at], on_crash);
#else
    const int numbers[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGBUS, SIGTRAP};
    static stack_t spare;
    static struct sigaction action;
    spare.ss_size = 1 << 17;
    spare.ss_sp = allocate(spare.ss_size);
    sigaltstack(&spare, NULL);
    action.sa_handler = on_crash;
    action.sa_flags = (int)(SA_ONSTACK | SA_RESETHAND);
    for (size_t at = 0; at < sizeof numbers / sizeof *numbers; at++) {
        sigaction(numbers[at], &action, NULL);
    }
#endif
}

static int is_recording(void) {
    if (watch.stage == UNSTARTED) {
        watch.stage = open_trace() && atexit(finish) == 0 ? RECORDING : STOPPED;
        reading.side = setting("GRIDLAB_SIDE");
        reading.length = setting("GRIDLAB_LENGTH");
        if (watch.stage == RECORDING) catch_crashes();
    }
    return watch.stage == RECORDING;
}

static struct variable *variable_of(struct gridlab_site site) {
    struct variable **variable = &RESERVE(watch.variables, watch.variable_room, site.id + 1)[site.id];
    if (!*variable) {
        *variable = (struct variable *)allocate(sizeof **variable);
        (*variable)->site = site;
        (*variable)->seen = (struct seen *)allocate(sizeof(struct seen));
    }
    return *variable;
}

/* From now on `variable` is `object`, or is dead if that has no address. */
static void bind_to(struct variable *variable, struct object object) {
    if (variable->object.address) {
        struct live *live = is_number(variable->object.type) ? &scalars : &compounds;
        live->all[variable->slot] = live->all[--live->count];
        live->all[variable->slot]->slot = variable->slot;
    }
    variable->object = object;
    if (object.address) {
        struct live *live = is_number(object.type) ? &scalars : &compounds;
        variable->slot = live->count++;
        RESERVE(live->all, live->room, live->count)[variable->slot] = variable;
        variable->is_new = 1;
        look(0, variable);
    }
}

/* A reference into the heap may dangle before it dies, so its changes show on the owner alone. So
 * do those of `this`, unless it has no owner that is watched. */
static int should_watch(struct object object, enum gridlab_hold hold) {
    if (object.type->kind == gridlab_nothing) return 0;
    if (hold == gridlab_value) return 1;
    const struct object *holder = holder_of(object.address);
    if (holder) return hold == gridlab_reference && is_part_of(object, holder);
    const uintptr_t address = (uintptr_t)object.address;
    return address > (uintptr_t)&holder && address < (uintptr_t)watch.stack_base;
}

static struct undo *new_undo(void) {
    watch.undo_count++;
    return &RESERVE(watch.undo, watch.undo_room, watch.undo_count)[watch.undo_count - 1];
}

/* A copy of `type` that outlives the block in which the program spelled it out. */
static type_ref lasting(type_ref type) {
    if (!type) return NULL;
    struct gridlab_type *copy = (struct gridlab_type *)allocate(sizeof *copy);
    *copy = *type;
    copy->item = lasting(type->item);
    if (type->fields) {
        size_t count = 0;
        while (type->fields[count].name) count++;
        struct gridlab_field *fields = (struct gridlab_field *)allocate((count + 1) * sizeof *fields);
        for (size_t at = 0; at < count; at++) {
            fields[at] = type->fields[at];
            fields[at].type = lasting(fields[at].type);
        }
        copy->fields = fields;
    }
    return copy;
}

void gridlab_at(int line, int effects) {
    if (watch.stage == RECORDING) {
        if (watch.now.effects & ~gridlab_calls) look(watch.now.effects, NULL);
        if (++watch.steps % 256 == 0 && watch.stage == RECORDING && millis() > output.most_millis) cut();
    }
    watch.now.line = line;
    watch.now.effects = effects;
}

void gridlab_flush(void) {
    settle();
    if (watch.stage == RECORDING) flush_trace();
}

void gridlab_stack_base(const void *address) { watch.stack_base = (const char *)address; }

char gridlab_enter(int line, int is_muted) {
    const struct statement caller = watch.now;
    is_muted |= caller.is_muted || !(caller.effects & gridlab_calls);
    if (is_recording() && !is_muted && caller.effects & ~gridlab_calls) look(caller.effects, NULL);
    new_undo()->caller = caller;
    watch.now.line = line;
    watch.now.effects = gridlab_calls;
    watch.now.is_muted = is_muted;
    return 0;
}

void gridlab_leave(const char *guard) {
    (void)guard;
    settle();
    const int was_muted = watch.now.is_muted;
    watch.now = watch.undo[--watch.undo_count].caller;
    if (was_muted) watch.now.effects |= gridlab_sets_anything;
}

char gridlab_local(struct gridlab_site site, enum gridlab_hold hold, const volatile void *address,
                   type_ref type) {
    const struct object object = {(const char *)address, type};
    struct undo *undo = new_undo();
    undo->variable = NULL;
    settle();
    if (watch.stage == RECORDING && !watch.now.is_muted && should_watch(object, hold)) {
        undo->variable = variable_of(site);
        undo->hidden = undo->variable->object;
        watch.now.line = site.line;
        bind_to(undo->variable, object);
    }
    return 0;
}

void gridlab_drop(const char *guard) {
    (void)guard;
    settle();
    const struct undo *undo = &watch.undo[--watch.undo_count];
    if (undo->variable) bind_to(undo->variable, undo->hidden);
}

char gridlab_static(struct gridlab_site site, const volatile void *address, type_ref type) {
    if (!is_recording() || type->kind == gridlab_nothing) return 0;
    struct variable *variable = variable_of(site);
    if (variable->object.address == address) return 0;
    const struct object object = {(const char *)address, lasting(type)};
    settle();
    watch.now.line = site.line;
    bind_to(variable, object);
    /* Exit handlers and destructors run in reverse order, so this runs while the object lives. */
    if (type->needs_constructor && atexit(finish) != 0 && watch.stage == RECORDING) cut();
    return 0;
}

void gridlab_part(const char *name, const volatile void *address, type_ref type) {
    const struct part part = {name, {(const char *)address, type}, 0};
    RESERVE(reading.parts, reading.part_room, reading.part_count + 1)[reading.part_count] = part;
    reading.part_count++;
}

void gridlab_number(const char *name, long long number) {
    gridlab_part(name, NULL, NULL);
    reading.parts[reading.part_count - 1].number = number;
}

void gridlab_run(const void *first, size_t count) {
    reading.run = (const char *)first;
    reading.run_count = count;
}
