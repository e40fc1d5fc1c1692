#include "character/view/widgets/character_table.h"

#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/widgets/emblem_label.h"
#include "common/view/rows_model.h"

namespace gamenight::character {

CharacterTable::CharacterTable(QWidget *parent)
    : DataTable(parent)
    , m_characters(new RowsModel(this))
{
    setSourceModel(m_characters);
    setSelectionMode(SingleSelection);
    setTallestRow(4);
}

void CharacterTable::setCharacters(const QList<Character> &characters, CharacterDocument &document)
{
    const auto figure = [](int value) { return RowsModel::Cell{QString::number(value), value}; };
    QList<RowsModel::Row> rows;
    for (const Character &each : characters) {
        const Sheet sheet = document.sheetOf(each);
        const RowsModel::Cell name{.text = Wording::name(each),
                                   .strong = true,
                                   .detail = Wording::headline(sheet),
                                   .icon = emblemIcon(each.classId())};
        rows.append(
            {{name, figure(sheet.hitPoints.value), figure(sheet.armorClass.value)}, static_cast<int>(rows.size())});
    }
    const int current = std::min(currentCharacter(), static_cast<int>(rows.size()) - 1);
    m_characters->setRows({tr("Name"), tr("Hit points"), tr("AC")}, rows);
    selectId(std::max(current, 0));
}

int CharacterTable::currentCharacter() const
{
    return currentId().toInt();
}

} // namespace gamenight::character
