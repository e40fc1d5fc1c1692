#include "slalom/view/field/light.h"

namespace gamenight::slalom {

const Light &lightOf(Level level)
{
    // zenith, horizon, sun and its height; peak, its shade, rock, valley; snow, hollow, bank, veil
    static const std::array<Light, allLevels.size()> lights = {{
        {0x7db9e8, 0xffe9cf, 0xfff6d6, 0.25, 0xfff3e6, 0xbccbea, 0x8d9fc9, 0x5d8f9a, 0xfbf8f4, 0xe0e5f3, 0xd9e0f2,
         QColor(232, 222, 236, 58)},
        {0x2f7fdc, 0xcfeaff, 0xffffff, 0.10, 0xffffff, 0xadc9ee, 0x6f92c6, 0x3f7f8c, 0xf2f7fe, 0xd5e3f6, 0xcbddf5,
         QColor(190, 214, 246, 52)},
        {0x4b3f8f, 0xffa866, 0xffe7a8, 0.31, 0xffc2a6, 0x9a7cb8, 0x6d5697, 0x3f3468, 0xffe9de, 0xeccbd2, 0xd5aec9,
         QColor(150, 60, 110, 62)},
        {0x070d26, 0x27407c, 0xf2f5ff, 0.14, 0x8fa5da, 0x3c4f8c, 0x26346a, 0x0e1738, 0xc9d5f3, 0xadbce6, 0x43558f,
         QColor(14, 22, 66, 130), true},
    }};
    return lights.at(static_cast<std::size_t>(level));
}

QColor seeThrough(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace gamenight::slalom
