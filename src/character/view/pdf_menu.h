#pragma once

#include <QPageSize>

#include <functional>

class QMenu;
class QWidget;

namespace gamenight::character {

/// "Save as PDF", with an entry for A4 and one for Letter, the country's own first.
[[nodiscard]] QMenu *makePdfMenu(QWidget *parent, const std::function<void(QPageSize::PageSizeId)> &save);

} // namespace gamenight::character
