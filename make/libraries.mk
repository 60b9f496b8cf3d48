# How each third-party library is compiled from its Debian source package; make/third_party.mk has
# the rules. NAME is the library's pkg-config name, and paths are relative to its package.
#
#   PACKAGE.NAME        the source package
#   SOURCES.NAME        wildcard patterns of its C and C++ files
#   INCLUDES.NAME       its public include directories
#   PUBLIC_FLAGS.NAME   flags for the library and for code that includes its headers
#   PRIVATE_FLAGS.NAME  flags for the library alone
#   REQUIRES.NAME       the libraries that it calls
#   SYSTEM_LIBS.NAME    the system's libraries that it calls
#
# NAME.PLATFORM in place of NAME adds to a variable for one platform.

# Replaces the headers that the libraries' own build systems would generate.
LIBRARY_CONFIG := packaging/third_party

PACKAGE.inih := libinih
SOURCES.inih := ini.c
INCLUDES.inih := .

PACKAGE.libutf8proc := utf8proc
SOURCES.libutf8proc := utf8proc.c
INCLUDES.libutf8proc := .
PUBLIC_FLAGS.libutf8proc := -DUTF8PROC_STATIC

PACKAGE.libcjson := cjson
SOURCES.libcjson := cJSON.c
INCLUDES.libcjson := .
PUBLIC_FLAGS.libcjson := -DCJSON_HIDE_SYMBOLS
SYSTEM_LIBS.libcjson := -lm

PACKAGE.zlib := zlib
SOURCES.zlib := adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c \
	uncompr.c zutil.c
INCLUDES.zlib := .

PACKAGE.minizip := zlib
SOURCES.minizip := $(addprefix contrib/minizip/,ioapi.c unzip.c zip.c)
INCLUDES.minizip := contrib contrib/minizip
REQUIRES.minizip := zlib

PACKAGE.libunibreak := libunibreak
SOURCES.libunibreak := $(addprefix src/,linebreak.c linebreakdata.c linebreakdef.c)
INCLUDES.libunibreak := src

PACKAGE.fribidi := fribidi
SOURCES.fribidi := lib/*.c
INCLUDES.fribidi := lib
PUBLIC_FLAGS.fribidi := -DFRIBIDI_LIB_STATIC -isystem $(LIBRARY_CONFIG)
PRIVATE_FLAGS.fribidi := -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE -DSTDC_HEADERS

PACKAGE.ogg := libogg
SOURCES.ogg := src/*.c
INCLUDES.ogg := include
PUBLIC_FLAGS.ogg := -isystem $(LIBRARY_CONFIG)

PACKAGE.vorbisfile := libvorbis
SOURCES.vorbisfile := $(patsubst %,lib/%.c,bitrate block codebook envelope floor0 floor1 info lookup \
	lpc lsp mapping0 mdct psy registry res0 sharedbook smallft synthesis vorbisfile window)
INCLUDES.vorbisfile := include
PRIVATE_FLAGS.vorbisfile := -Dalloca=__builtin_alloca
REQUIRES.vorbisfile := ogg
SYSTEM_LIBS.vorbisfile := -lm

PACKAGE.freetype2 := freetype
SOURCES.freetype2 := $(patsubst %,src/base/ft%.c,base bbox bitmap debug glyph init mm stroke synth system) \
	$(foreach module,cff psaux pshinter psnames sfnt smooth truetype,src/$(module)/$(module).c) \
	src/gzip/ftgzip.c
INCLUDES.freetype2 := include
PRIVATE_FLAGS.freetype2 := -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB -I$(LIBRARY_CONFIG) \
	-DFT_CONFIG_MODULES_H='<freetype_modules.h>'
REQUIRES.freetype2 := zlib

PACKAGE.harfbuzz := harfbuzz
SOURCES.harfbuzz := src/harfbuzz.cc
INCLUDES.harfbuzz := src
PRIVATE_FLAGS.harfbuzz := -Os -DHB_MINI $(addprefix -DHB_NO_,VAR MATH NAME META STYLE DRAW BUFFER_SERIALIZE \
	BUFFER_VERIFY BUFFER_MESSAGE HINTING OT_FONT_GLYPH_NAMES OT_FONT_CFF OT_SHAPE_FALLBACK \
	FACE_COLLECT_UNICODES LAYOUT_COLLECT_GLYPHS)
PRIVATE_FLAGS.harfbuzz.linux := -DHAVE_PTHREAD
PRIVATE_FLAGS.harfbuzz.web := -DHB_NO_MT
SYSTEM_LIBS.harfbuzz := -lm

PACKAGE.sdl2 := libsdl2
SOURCES.sdl2 := src/*.c $(patsubst %,src/%/*.c,atomic audio audio/disk audio/dummy cpuinfo dynapi events \
	file haptic hidapi joystick joystick/virtual libm locale misc power render render/software sensor \
	sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
SOURCES.sdl2.web := $(patsubst %,src/%/emscripten/*.c,filesystem joystick locale misc power) \
	$(patsubst %,src/%/*.c,haptic/dummy loadso/dlopen thread/generic timer/unix)
SOURCES.sdl2.windows := src/thread/generic/SDL_syscond.c \
	$(patsubst %,src/%/windows/*.c,core filesystem haptic joystick loadso locale misc power sensor thread \
	timer video) $(patsubst %,src/%/*.c,audio/directsound audio/wasapi audio/winmm joystick/hidapi \
	render/direct3d render/direct3d11 render/direct3d12)
SOURCES.sdl2.linux := src/thread/pthread/*.c $(patsubst %,src/%/unix/*.c,core filesystem locale misc timer) \
	$(patsubst %,src/%/linux/*.c,core haptic joystick power) $(patsubst %,src/%/*.c,audio/alsa \
	audio/pulseaudio joystick/hidapi joystick/steam loadso/dlopen video/offscreen video/wayland video/x11)
INCLUDES.sdl2 := include
PUBLIC_FLAGS.sdl2.windows := -DSDL_MAIN_HANDLED -DHAVE_LIBC -DDECLSPEC=
PUBLIC_FLAGS.sdl2.linux := -include $(LIBRARY_CONFIG)/sdl_config_linux.h
PRIVATE_FLAGS.sdl2 := -fno-strict-aliasing -idirafter $(call get_source_directory,libsdl2)/src/video/khronos
PRIVATE_FLAGS.sdl2.web := -fwrapv-pointer -include web/platform/sdl_config.h
# The include guard hides the SDK's version, from which SDL would infer headers that MinGW 10 lacks.
PRIVATE_FLAGS.sdl2.windows := -DSDL_RENDER_DISABLED -D_INC_WINSDKVER
# The headers of X11, Wayland and the sound servers are the build machine's; SDL loads the libraries.
PRIVATE_FLAGS.sdl2.linux = -D_GNU_SOURCE -I$(WAYLAND_OUT) -idirafter $(HOST_INCLUDE_DIRECTORY) \
	$(patsubst -I%,-idirafter %,$(shell pkg-config --cflags-only-I dbus-1 ibus-1.0 libdecor-0))
SYSTEM_LIBS.sdl2 := -lm
SYSTEM_LIBS.sdl2.windows := $(addprefix -l,gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
SYSTEM_LIBS.sdl2.linux := -ldl -pthread

PACKAGE.cmocka := cmocka
SOURCES.cmocka := src/cmocka.c
INCLUDES.cmocka := include
PRIVATE_FLAGS.cmocka := $(patsubst %,-DHAVE_%,INTTYPES_H MALLOC_H SIGNAL_H STRINGS_H VSNPRINTF SNPRINTF)

# Libraries without sources, whose headers are the same on every platform, come from the build
# machine's include directory.
HEADER_ONLY_PATHS := xxhash.h cglm stb
PUBLIC_FLAGS.stb = -isystem $(THIRD_PARTY_OUT)/include/stb
