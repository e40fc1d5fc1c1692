#pragma once

#include "character/model/character.h"
#include "common/report/paged_output.h"
#include "common/report/table.h"

#include <QCoreApplication>

namespace gamenight::character {

/// What a game master looks up about each of the party, for the window and for one page.
class PartyGlance
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::PartyGlance)

public:
    /// A row for each, in their order.
    [[nodiscard]] static Table table(const QList<Character> &party);
    [[nodiscard]] static QString legend();
    [[nodiscard]] static Report report(const QList<Character> &party);
};

} // namespace gamenight::character
