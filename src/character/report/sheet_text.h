#pragma once

#include "character/model/sheet.h"

#include <QCoreApplication>

namespace gamenight::character {

/// A character in a few lines of plain text, short enough for a chat message.
class SheetText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SheetText)

public:
    [[nodiscard]] static QString of(const Character &character, const Sheet &sheet);

private:
    SheetText() = default;

    /// Adds nothing for an empty list.
    void addList(const QString &label, const QStringList &items);
    void addNumbers(const Sheet &sheet);
    void addTalents(const Sheet &sheet);
    void addSpells(const Sheet &sheet);
    void addGear(const Sheet &sheet);

    QStringList m_lines;
};

} // namespace gamenight::character
