/* Closed integer intervals, used for positions and for item counts. */
#ifndef CORE_SOLVER_INTERVAL_H
#define CORE_SOLVER_INTERVAL_H

/* A closed interval, which is empty if `first` > `last`. */
typedef struct interval {
    int first, last;
} interval;

static const interval EMPTY_INTERVAL = {1, 0};

static inline int get_min(int a, int b) {
    return a < b ? a : b;
}

static inline int get_max(int a, int b) {
    return a > b ? a : b;
}

static inline bool interval_is_empty(interval range) {
    return range.first > range.last;
}

static inline bool interval_has_value(interval range, int value) {
    return range.first <= value && value <= range.last;
}

static inline bool interval_has_subrange(interval range, interval subrange) {
    return range.first <= subrange.first && subrange.last <= range.last;
}

static inline interval interval_intersect(interval a, interval b) {
    return (interval){get_max(a.first, b.first), get_min(a.last, b.last)};
}

static inline bool interval_has_overlap(interval a, interval b) {
    return !interval_is_empty(interval_intersect(a, b));
}

/* Returns the smallest interval that contains `a` and `b`. */
static inline interval interval_join(interval a, interval b) {
    if (interval_is_empty(a) || interval_is_empty(b)) {
        return interval_is_empty(a) ? b : a;
    }
    return (interval){get_min(a.first, b.first), get_max(a.last, b.last)};
}

static inline interval interval_shift(interval range, int offset) {
    return (interval){range.first + offset, range.last + offset};
}

static inline interval interval_widen(interval range, int margin) {
    return (interval){range.first - margin, range.last + margin};
}

/* Returns the distance between the nearest values of `a` and `b`; 0 if they overlap. */
static inline int interval_get_gap(interval a, interval b) {
    return get_max(0, get_max(a.first - b.last, b.first - a.last));
}

#endif
