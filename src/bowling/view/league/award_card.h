#pragma once

#include <QWidget>

namespace gamenight::bowling {

struct AwardList;

/// The holder under a gold medal, and then those who follow. The list must not be empty. The scale is its text's.
[[nodiscard]] QWidget *makeAwardCard(const AwardList &list, qreal scale);

} // namespace gamenight::bowling
