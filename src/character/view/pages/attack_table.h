#pragma once

#include "character/view/pages/sheet_part.h"

namespace gamenight::character {

class AttackRow;
class NumberButton;

/// The attacks, each with its bonus and its damage to click.
class AttackTable : public SheetPart
{
    Q_OBJECT

public:
    explicit AttackTable(CharacterDocument &document, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    NumberButton *m_count;
    QList<AttackRow *> m_rows;
    QLayout *m_list;
};

} // namespace gamenight::character
