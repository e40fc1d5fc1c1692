#pragma once

#include "common/view/data_table.h"

namespace gamenight {
class RowsModel;
}

namespace gamenight::character {

class Character;
class CharacterDocument;

/// Characters with their main figures, one of which is always the current one.
class CharacterTable : public DataTable
{
    Q_OBJECT

public:
    explicit CharacterTable(QWidget *parent = nullptr);

    void setCharacters(const QList<Character> &characters, CharacterDocument &document);
    /// Its index among those that were set, however the table is sorted.
    [[nodiscard]] int currentCharacter() const;

private:
    RowsModel *m_characters;
};

} // namespace gamenight::character
