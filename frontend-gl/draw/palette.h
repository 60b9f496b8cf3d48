/* The colours of the UI, the scene and the art, as 0xRRGGBB in sRGB. A DEEP colour is the shade of
 * its base colour, and a PALE colour is the highlight. tools/art/palette.py parses this file. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

enum {
    PALETTE_INK = 0x2b2140,
    PALETTE_WHITE = 0xffffff,
    PALETTE_CREAM = 0xfff4dc,
    PALETTE_DEEP_CREAM = 0xeccb9c,
    PALETTE_SUN = 0xffc83d,
    PALETTE_DEEP_SUN = 0xee931c,
    PALETTE_PALE_SUN = 0xffec94,
    PALETTE_ORANGE = 0xff8a2b,
    PALETTE_TOMATO = 0xf0483e,
    PALETTE_DEEP_TOMATO = 0xbd2746,
    PALETTE_PALE_TOMATO = 0xff7a5e,
    PALETTE_PINK = 0xff5fa2,
    PALETTE_DEEP_PINK = 0xcf2f86,
    PALETTE_PALE_PINK = 0xffb3cf,
    PALETTE_VIOLET = 0x7b5ce0,
    PALETTE_DEEP_VIOLET = 0x4d3aa6,
    PALETTE_PALE_VIOLET = 0xbba6ff,
    PALETTE_WATER = 0x35a7f2,
    PALETTE_DEEP_WATER = 0x2468dc,
    PALETTE_PALE_WATER = 0xb4ecff,
    PALETTE_TEAL = 0x17b3a6,
    PALETTE_DEEP_TEAL = 0x0d7c8c,
    PALETTE_PALE_TEAL = 0x86ecd2,
    PALETTE_LEAF = 0x62c94a,
    PALETTE_DEEP_LEAF = 0x2b9653,
    PALETTE_PALE_LEAF = 0xb5ec6c,
    PALETTE_WOOD = 0xdd9a50,
    PALETTE_DEEP_WOOD = 0x92512f,
    PALETTE_PALE_WOOD = 0xf6c77e,
    PALETTE_STEEL = 0xb9c6dc,
    PALETTE_DEEP_STEEL = 0x67739f,
    PALETTE_PALE_STEEL = 0xeef4ff,
    PALETTE_SKIN = 0xffd2a8,
    PALETTE_BLUSH = 0xff9588,
    PALETTE_HAIR = 0x8a4826,

    /* Tints of particles, lights and markers. */
    PALETTE_LAVENDER = 0xc8b6ff,
    PALETTE_ICE = 0xb5e6ff,
    PALETTE_MINT = 0xc4f7a1,
    PALETTE_BARK = 0x8f5429,
    PALETTE_SOOT = 0x5a5068,
    PALETTE_ASH = 0x9a8c94,

    /* Surfaces and text of the UI. */
    PALETTE_NIGHT = 0x2b2148,
    PALETTE_DUSK = 0x5d4f8e,
    PALETTE_INDIGO = 0x261a66,
    PALETTE_SAND = 0xeedfbd,
    PALETTE_FADED = 0x75688c,
    PALETTE_CORAL = 0xff7d73,
    PALETTE_AZURE = 0x6cc1f7,
    PALETTE_IRIS = 0x6549c4,
    PALETTE_DEEP_IRIS = 0x573dae
};

#endif
