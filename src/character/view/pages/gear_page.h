#pragma once

#include "character/view/pages/sheet_part.h"
#include "ui_character_gear.h"

namespace gamenight::character {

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
    void addCoinBox(Coin coin);
    void showItemRows();
    void showSelection();
    void offerItems();
    /// -1 if there is none.
    [[nodiscard]] int currentIndex() const;
    void addItem();
    void removeItem();
    void resetGear();
    void setQuantity(int quantity);
    void equip(QTreeWidgetItem *row);

    Ui::GearPage m_ui;
    QMap<Coin, QSpinBox *> m_coins;
    NumberButton *m_capacity;
};

} // namespace gamenight::character
