#include "common/view/palette.h"

#include <array>

namespace gamenight {
namespace {

struct Shades
{
    QRgb window, card, tint, border, text, mutedText, accent, bad, band, trim;
};

/// In the order of Mood. Beside pin red, what is wrong leans to magenta.
constexpr std::array<Shades, 3> lightShades = {{
    {0xf7f0e5, 0xfffdf9, 0xfbe9cd, 0xe2d3bb, 0x2a1d16, 0x6b5847, 0xb5241d, 0xa8134f, 0x701a16, 0xe3b06b},
    {0xefe6d2, 0xfcf8ee, 0xebe2f3, 0xd8c9a8, 0x261f2e, 0x62564a, 0x573a94, 0xac241f, 0x33235a, 0xd9b764},
    {0xe8f2fb, 0xffffff, 0xd9ebfc, 0xc3d6e8, 0x13243a, 0x4b6078, 0x0b5fb0, 0xb82620, 0x134a85, 0x8fc0ee},
}};
constexpr std::array<Shades, 3> darkShades = {{
    {0x1d1715, 0x2a221f, 0x45301f, 0x4d3f36, 0xf6ede2, 0xc2b1a0, 0xff9478, 0xff93bb, 0x431411, 0xc9954f},
    {0x1a1722, 0x252131, 0x372d55, 0x463f5a, 0xf1eadb, 0xbab1c4, 0xe3c273, 0xff948c, 0x291c4a, 0x9c82d6},
    {0x0f1a2a, 0x18263b, 0x1d3a5e, 0x324764, 0xe9f2fc, 0xa5b9d1, 0x7cc4ff, 0xff9a92, 0x0e2f58, 0x4d86c0},
}};

} // namespace

Colors colors(Mood mood, bool dark)
{
    const Shades &shades = (dark ? darkShades : lightShades).at(static_cast<int>(mood));
    return {.window = shades.window,
            .card = shades.card,
            .tint = shades.tint,
            .border = shades.border,
            .text = shades.text,
            .mutedText = shades.mutedText,
            .accent = shades.accent,
            .onAccent = dark ? 0x16120f : 0xffffff,
            .good = dark ? 0x76d6a0 : 0x156a3b,
            .warning = dark ? 0xf3c060 : 0x825100,
            .bad = shades.bad,
            .band = shades.band,
            .onBand = 0xfff9f0,
            .trim = shades.trim};
}

QPalette moodPalette(Mood mood, bool dark)
{
    const Colors own = colors(mood, dark);
    const QColor window = own.window;
    QPalette palette(dark ? mixed(own.card, own.border, 0.35F) : own.card, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, own.text);
        palette.setColor(QPalette::Disabled, role, mixed(own.text, window, 0.55F));
    }
    palette.setColor(QPalette::Base, own.card);
    palette.setColor(QPalette::AlternateBase, mixed(own.card, window, 0.6F));
    palette.setColor(QPalette::ToolTipBase, own.card);
    palette.setColor(mutedTextRole, own.mutedText);
    palette.setColor(badTextRole, own.bad);
    palette.setColor(QPalette::Mid, own.border);
    palette.setColor(QPalette::Highlight, own.accent);
    palette.setColor(QPalette::HighlightedText, own.onAccent);
    palette.setColor(QPalette::Link, own.accent);
    palette.setColor(QPalette::LinkVisited, own.accent);
    return palette;
}

} // namespace gamenight
