#pragma once

#include "character/view/pages/sheet_part.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace gamenight::character {

class SumBox;

/// One item of the inventory: what it does, and how it is carried, worn and attuned.
class ItemCard : public SheetPart
{
    Q_OBJECT

public:
    explicit ItemCard(CharacterDocument &document, QWidget *parent = nullptr);

    /// Its index in Sheet::items, or -1.
    void setItem(int index);
    void removeItem();

signals:
    /// The item is now at this index.
    void itemMoved(int index);

protected:
    void refresh() override;

private:
    void connectFields();
    void change(const QString &undoText, const std::function<void(Possession &)> &work, const QString &mergeKey = {});
    void showMagic(const ItemLine &line, const Possession &held);
    /// Turns a mere name into an item of the rules or of the player's own.
    void makeItem();

    int m_index = -1;
    QLabel *m_title;
    QLabel *m_text;
    QFormLayout *m_form;
    QCheckBox *m_equipped;
    QCheckBox *m_attuned;
    QComboBox *m_bonus;
    QComboBox *m_base;
    SumBox *m_quantity;
    QPushButton *m_make;
    QPushButton *m_remove;
};

} // namespace gamenight::character
