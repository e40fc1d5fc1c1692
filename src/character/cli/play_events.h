#pragma once

#include "character/model/play/situation.h"

#include <QJsonObject>

namespace gamenight::character {

/// Applies one event of `character play`, such as "damage=7". Throws Error, naming it, if it is unknown or impossible.
[[nodiscard]] Played playedEvent(const Situation &now, const QString &event, Random &random);

/// The "play" key of the commands' JSON.
[[nodiscard]] QJsonObject situationToJson(const Situation &now);
/// The same for people. Empty for a character to whom nothing has happened.
[[nodiscard]] QString situationText(const Situation &now);

} // namespace gamenight::character
