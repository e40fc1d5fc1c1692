#pragma once

class QWidget;

namespace gamenight::bowling {

struct AwardList;

/// The holder under a gold medal, and then those who follow. The list must not be empty.
[[nodiscard]] QWidget *makeAwardCard(const AwardList &list);

} // namespace gamenight::bowling
