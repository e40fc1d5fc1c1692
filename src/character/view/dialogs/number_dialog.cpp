#include "character/view/dialogs/number_dialog.h"

namespace gamenight::character {

NumberDialog::NumberDialog(const QString &name, const Number &number, Wording::Unit unit, QWidget *parent)
    : QDialog(parent)
{
    m_ui.setupUi(this);
    m_ui.title->setText(fontMetrics().elidedText(name, Qt::ElideRight, width()));
    m_ui.explanation->setText(number.explanation());
    m_ui.overridden->setChecked(number.overridden);
    m_ui.value->setRange(-Character::maxOverride, Character::maxOverride);
    m_ui.value->setValue(number.value);
    if (unit == Wording::Unit::Distance) {
        //: After a number. An override of a distance is entered in feet in every language.
        m_ui.value->setSuffix(tr(" feet"));
    } else if (unit == Wording::Unit::Weight) {
        //: After a number. An override of a weight is entered in pounds in every language.
        m_ui.value->setSuffix(tr(" pounds"));
    }
    m_ui.value->setFocus();
    m_ui.value->selectAll();
    connect(m_ui.value, &QSpinBox::valueChanged, this, [this] { m_ui.overridden->setChecked(true); });
    adjustSize();
    // Room for the window's title.
    resize(std::max(width(), fontMetrics().height() * 26), height());
}

std::optional<int> NumberDialog::ownValue() const
{
    return m_ui.overridden->isChecked() ? std::optional(m_ui.value->value()) : std::nullopt;
}

} // namespace gamenight::character
