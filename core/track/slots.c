#include "core/track/slots.h"

int mb_position_wrap(int position) {
    return wrap_position(position % MB_TRACK_UNITS);
}

int mb_position_offset(int from, int to) {
    return get_position_offset(mb_position_wrap(from), mb_position_wrap(to));
}

int mb_slot_at(int position) {
    return get_slot_at_position(mb_position_wrap(position));
}

int mb_slot_beneath(int slot) {
    return get_slot_beneath(wrap_slot(slot % MB_SLOTS));
}

mb_side mb_slot_side(int slot) {
    return (mb_side)get_slot_side(wrap_slot(slot % MB_SLOTS));
}
