#pragma once

#include "character/report/wording.h"
#include "ui_character_number.h"

namespace gamenight::character {

/// Shows how a number is made, and takes the player's own value for it.
class NumberDialog : public QDialog
{
    Q_OBJECT

public:
    NumberDialog(const QString &name, const Number &number, Wording::Unit unit, QWidget *parent);

    /// Nothing if the rules are to decide.
    [[nodiscard]] std::optional<int> ownValue() const;

private:
    Ui::NumberDialog m_ui;
};

} // namespace gamenight::character
