#pragma once

#include "character/view/pages/sheet_part.h"

class QGridLayout;
class QLabel;

namespace gamenight::character {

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
    struct Row
    {
        QLabel *name;
        QLabel *notes;
        NumberButton *bonus;
        NumberButton *damage;
    };

    void addRow();
    void showAttack(const Row &row, const AttackLine &attack);

    NumberButton *m_count;
    /// One grid for the headings and all rows, so that their columns line up.
    QGridLayout *m_grid;
    QList<Row> m_rows;
};

} // namespace gamenight::character
