// Finds how to read a C++ type. No standard header may be included, so the library's classes are
// known by their members. The program's own are given a `gridlab_fields` by the rewriter.
#ifndef GRIDLAB_TYPES_HPP
#define GRIDLAB_TYPES_HPP

#include "watch.h"

namespace gridlab {

template <class T> struct Tag { using Type = T; };
template <class T> struct Bare : Tag<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<volatile T> : Bare<T> {};
template <class T> struct Bare<const volatile T> : Bare<T> {};

template <bool> struct When {};
template <> struct When<true> : Tag<int> {};
// Of two overloads that both fit, the one of higher rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> const T &some();
// Only here so that `get<0>(tuple)` parses, and finds the library's.
template <gridlab_size> void get();

template <class T> const gridlab_type *type();

template <class T> void part(const char *name, T *address) {
    gridlab_part(name, address, gridlab::type<T>());
}

// Names the fields of a base class, if it has any.
template <class T> auto inherit(const T *base, int /*first*/) -> decltype(base->gridlab_fields()) {
    base->gridlab_fields();
}
inline void inherit(const void * /*base*/, long /*otherwise*/) {}

template <class T> struct Parts {
    static const T &of(const void *object) { return *static_cast<const T *>(object); }

    static void record(const void *object, gridlab_size /*most*/) { of(object).gridlab_fields(); }

    static void owned(const void *object, gridlab_size /*most*/) {
        gridlab_run(of(object).get(), 1);
    }

    static void run(const void *object, gridlab_size /*most*/) {
        gridlab_run(of(object).data(), of(object).size());
    }

    static void bits(const void *object, gridlab_size most) {
        for (gridlab_size at = 0; at < most && at < of(object).size(); at++) {
            gridlab_number(nullptr, of(object)[at]);
        }
    }

    static void items(const void *object, gridlab_size most) {
        const gridlab_size size = of(object).size();
        if (size == 0) return;
        const gridlab_type *held = gridlab::type<typename T::value_type>();
        auto item = of(object).begin();
        for (gridlab_size at = 0; at < most && at < size; at++, ++item) {
            gridlab_part(nullptr, &*item, held);
        }
    }

    static void entries(const void *object, gridlab_size most) {
        auto entry = of(object).begin();
        for (gridlab_size at = 0; at < most && at < of(object).size(); at++, ++entry) {
            gridlab::part(nullptr, &entry->first);
            gridlab::part(nullptr, &entry->second);
        }
    }

    template <int N> static void members(const void *object, gridlab_size /*most*/) {
        members_before(of(object), Rank<N>());
    }
    static void members_before(const T & /*tuple*/, Rank<0> /*end*/) {}
    template <int I> static void members_before(const T &tuple, Rank<I> /*end*/) {
        members_before(tuple, Rank<I - 1>());
        gridlab::part(nullptr, &get<I - 1>(tuple));
    }
};

// A queue or a stack keeps its container in the protected member `c`.
template <class T> struct Adapter : T {
    static void parts(const void *object, gridlab_size most) {
        const auto &container = Parts<T>::of(object).*&Adapter::c;
        const gridlab_type *held = gridlab::type<decltype(container)>();
        if (held->parts != nullptr) held->parts(&container, most);
    }
};

template <class T>
gridlab_type is(gridlab_kind kind, const gridlab_type *item = nullptr,
                void (*parts)(const void *, gridlab_size) = nullptr) {
    return {kind, sizeof(T), item, nullptr, parts, !__is_trivially_copyable(T)};
}

template <class T> gridlab_type holds(gridlab_kind kind, void (*parts)(const void *, gridlab_size)) {
    return gridlab::is<T>(kind, gridlab::type<typename T::value_type>(), parts);
}

template <class T> gridlab_type describe(Tag<T>, Rank<0>) { return {}; }

template <class T, typename When<!__is_class(T) && !__is_union(T)>::Type = 0,
          class = decltype(gridlab::some<T>() * 1)>
gridlab_type describe(Tag<T>, Rank<1>) {
    if (T(0.25) != T(0.5)) return gridlab::is<T>(gridlab_floating);
    return gridlab::is<T>(T(-1) < T(0) ? gridlab_signed : gridlab_unsigned);
}

template <class T, typename When<__is_enum(T)>::Type = 0> gridlab_type describe(Tag<T>, Rank<2>) {
    return *gridlab::type<__underlying_type(T)>();
}

template <class T, class = decltype(static_cast<const volatile void *>(gridlab::some<T *>()))>
gridlab_type describe(Tag<T *>, Rank<3>) {
    return gridlab::is<T *>(gridlab_pointer, gridlab::type<T>());
}

template <class T, gridlab_size N> gridlab_type describe(Tag<T[N]>, Rank<4>) {
    return gridlab::is<T[N]>(gridlab_array, gridlab::type<T>());
}

// A pair or a tuple. One that holds references, as `tie` gives, may outlive what they name.
template <class...> struct Values : When<true> {};
template <class T, class... Rest> struct Values<T, Rest...> : Values<Rest...> {};
template <class T, class... Rest> struct Values<T &, Rest...> {};
template <class T, class... Rest> struct Values<T &&, Rest...> {};
template <template <class...> class C, class... Ts, typename Values<Ts...>::Type = 0,
          class = decltype(get<0>(gridlab::some<C<Ts...>>()))>
gridlab_type describe(Tag<C<Ts...>>, Rank<5>) {
    return gridlab::is<C<Ts...>>(gridlab_tuple, nullptr,
                                 Parts<C<Ts...>>::template members<sizeof...(Ts)>);
}

// A variant has `get` too, which throws.
template <class T, class = decltype(gridlab::some<T>().valueless_by_exception())>
gridlab_type describe(Tag<T>, Rank<6>) {
    return {};
}

template <class T, class = typename T::element_type, class = decltype(*gridlab::some<T>()),
          class = decltype(gridlab::some<T>().get())>
gridlab_type describe(Tag<T>, Rank<7>) {
    return gridlab::is<T>(gridlab_owner, gridlab::type<typename T::element_type>(), Parts<T>::owned);
}

template <class T, class = typename T::container_type, class = decltype(gridlab::some<T>().size())>
gridlab_type describe(Tag<T>, Rank<8>) {
    return gridlab::holds<T>(gridlab_sequence, Adapter<T>::parts);
}

// A container with an allocator owns its items, which a view or a span does not.
template <class T, class = typename T::allocator_type, class = decltype(gridlab::some<T>().size()),
          class = decltype(gridlab::some<T>().begin())>
gridlab_type describe(Tag<T>, Rank<9>) {
    return gridlab::holds<T>(gridlab_sequence, Parts<T>::items);
}

template <class T, class = typename T::allocator_type, class = decltype(*gridlab::some<T>().data())>
gridlab_type describe(Tag<T>, Rank<10>) {
    return gridlab::holds<T>(gridlab_sequence, Parts<T>::run);
}

template <class T, class = decltype(&T::fill), class = decltype(*gridlab::some<T>().data())>
gridlab_type describe(Tag<T>, Rank<11>) {
    return gridlab::holds<T>(gridlab_sequence, Parts<T>::run);
}

template <class T, class = typename T::allocator_type, class = decltype(gridlab::some<T>().c_str())>
gridlab_type describe(Tag<T>, Rank<12>) {
    return gridlab::holds<T>(gridlab_text, Parts<T>::run);
}

template <class T, class = typename T::mapped_type, class = decltype(gridlab::some<T>().begin())>
gridlab_type describe(Tag<T>, Rank<13>) {
    return gridlab::is<T>(gridlab_map, nullptr, Parts<T>::entries);
}

// A vector<bool> or a bitset.
template <class T, class = decltype(&T::reference::flip), class = decltype(gridlab::some<T>()[0])>
gridlab_type describe(Tag<T>, Rank<14>) {
    return gridlab::is<T>(gridlab_sequence, gridlab::type<bool>(), Parts<T>::bits);
}

template <class T, class = decltype(gridlab::some<T>().gridlab_fields())>
gridlab_type describe(Tag<T>, Rank<15>) {
    return gridlab::is<T>(gridlab_record, nullptr, Parts<T>::record);
}

template <class T> const gridlab_type *type() {
    static const gridlab_type found = gridlab::describe(Tag<typename Bare<T>::Type>(), Rank<15>());
    return &found;
}

// For an array whose length is known only when it is declared, which no template can take.
inline gridlab_type array(gridlab_size size, const gridlab_type *item) {
    return {gridlab_array, size, item, nullptr, nullptr, item->needs_constructor};
}

template <void (*undo)(const char *)> struct Guard {
    explicit Guard(char /*done*/) {}
    Guard(const Guard &) = delete;
    Guard &operator=(const Guard &) = delete;
    ~Guard() { undo(nullptr); }
};

// `new T[n]` becomes `many(new T[count(n)])`. Constructors in between may do the same.
gridlab_size count(gridlab_size items);
gridlab_size counted();

template <class T> T *many(T *block) {
    gridlab_made(block, counted() * sizeof(T), gridlab::type<T>(), 0);
    return block;
}

template <class T> T *one(T *block) {
    gridlab_made(block, sizeof(T), gridlab::type<T>(), 1);
    return block;
}

template <class T> T *gone(T *block) {
    gridlab_gone(block);
    return block;
}

} // namespace gridlab

#endif
