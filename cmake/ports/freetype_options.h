// Read before each of FreeType's sources, to leave out what the browser's fonts do not use.
#ifdef FT2_BUILD_LIBRARY
#define FT_CONFIG_MODULES_H <freetype_modules.h>
#include <freetype/config/ftoption.h>

#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_INCREMENTAL
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef TT_CONFIG_OPTION_BDF
#undef TT_CONFIG_OPTION_COLOR_LAYERS
#undef TT_CONFIG_OPTION_EMBEDDED_BITMAPS
#undef TT_CONFIG_OPTION_GX_VAR_SUPPORT
#undef TT_SUPPORT_COLRV1
// The game asks for light hinting, which does not run a font's own programs.
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
#undef TT_USE_BYTECODE_INTERPRETER
#endif
