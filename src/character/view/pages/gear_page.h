#pragma once

#include "character/view/pages/sheet_part.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace gamenight {
class DataTable;
class RowsModel;
} // namespace gamenight

namespace gamenight::character {

class ItemCard;
class NumberButton;

/// The inventory and the purse.
class GearPage : public SheetPart
{
    Q_OBJECT

public:
    explicit GearPage(CharacterDocument &document, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget *makePurse();
    void layOut(QPushButton *addButton);
    void offerItems();
    void showItemRows();
    void showCurrentItem();
    void addTyped();
    void addOwn();
    void add(const Possession &possession);
    void resetGear();

    QComboBox *m_newItem;
    DataTable *m_table;
    RowsModel *m_rows;
    ItemCard *m_card;
    QLabel *m_load;
    NumberButton *m_capacity;
    QPushButton *m_reset;
    QMap<Coin, QSpinBox *> m_coins;
    /// What the list of items to add was last filled from. It holds hundreds, and seldom changes.
    QStringList m_offered;
};

} // namespace gamenight::character
