#include "character/view/dialogs/number_dialog.h"
#include "character/report/glossary.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QPushButton>

namespace gamenight::character {

NumberDialog::NumberDialog(const QString &name, const Number &number, Wording::Unit unit, QWidget *parent)
    : QDialog(parent)
{
    m_ui.setupUi(this);
    makePrimary(m_ui.buttons->button(QDialogButtonBox::Ok));
    m_ui.title->setText(fontMetrics().elidedText(name, Qt::ElideRight, width()));
    m_ui.explanation->setText(
        QString(Glossary::explain(name) + "\n\n"_L1 + Wording::explanation(number, unit)).trimmed());
    m_ui.overridden->setChecked(number.overridden);
    const MeasureScale scale = unit == Wording::Unit::Distance ? MeasureScale::distance(QLocale())
                               : unit == Wording::Unit::Weight ? MeasureScale::weight(QLocale())
                                                               : MeasureScale();
    m_ui.value->setScale(scale, -Character::maxOverride, Character::maxOverride);
    m_ui.value->setAmount(number.value);
    m_ui.value->setFocus();
    m_ui.value->selectAll();
    connect(m_ui.value, &MeasureBox::valueChanged, this, [this] { m_ui.overridden->setChecked(true); });
    adjustSize();
    // Room for the window's title.
    resize(std::max(width(), fontMetrics().height() * 30), height());
}

std::optional<int> NumberDialog::ownValue() const
{
    return m_ui.overridden->isChecked() ? std::optional(m_ui.value->wholeAmount()) : std::nullopt;
}

} // namespace gamenight::character
