#pragma once

#include "slalom/model/medals.h"

namespace gamenight::slalom {

class SlalomDocument;

/// What the card in the middle says while nothing moves.
struct Message
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::Message)

public:
    QString title;
    QStringList lines;
    /// On the button that does what the start key does.
    QString verb;
    Medal medal = Medal::None;
    /// What matters less, in smaller type below.
    QStringList notes = {};

    [[nodiscard]] static Message of(const SlalomDocument &document);

private:
    [[nodiscard]] static Message ready(const SlalomDocument &document);
    [[nodiscard]] static Message paused(const SlalomDocument &document);
    [[nodiscard]] static Message result(const SlalomDocument &document);
    [[nodiscard]] static Message cupWon(const SlalomDocument &document);
    [[nodiscard]] static QString headline(const SlalomGame &game, Medal medal);
    /// How the run stands to the ghost and the table, and what it has earned.
    [[nodiscard]] static QStringList honours(const SlalomDocument &document);
};

} // namespace gamenight::slalom
