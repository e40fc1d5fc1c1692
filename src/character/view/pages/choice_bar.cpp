#include "character/view/pages/choice_bar.h"

#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/theme.h"

#include <QLabel>
#include <QPushButton>

namespace gamenight::character {

ChoiceBar::ChoiceBar(QWidget *parent)
    : QWidget(parent)
    , m_label(new QLabel)
{
    m_label->setFont(scaledFont(font(), 1, QFont::Bold));
    (new FlowLayout(this, FlowLayout::Mode::Packed, 6, 6))->addWidget(m_label);
}

ChoiceBar::Button ChoiceBar::buttonFor(const Choice &choice)
{
    const bool counted = !choice.optional && choice.count > 1 && choice.kind != ChoiceKind::Scores;
    const QString progress = u" %1/%2"_s.arg(choice.picks.size()).arg(choice.count);
    return {choice.key, counted ? choice.title + progress : choice.title, choice.source};
}

void ChoiceBar::setButtons(const QString &label, const QList<Button> &buttons)
{
    m_label->setText(label);
    showSome(m_buttons, buttons.size(), layout(), [this] {
        auto *button = new QPushButton(this);
        connect(button, &QPushButton::clicked, this, [this, button] { emit clicked(button->objectName()); });
        return button;
    });
    const int widest = fontMetrics().height() * 18;
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        const Button &wanted = buttons.at(index);
        QPushButton *button = m_buttons.at(index);
        button->setObjectName(wanted.key);
        button->setText(plainLabel(fontMetrics().elidedText(wanted.text, Qt::ElideMiddle, widest)));
        button->setToolTip(plainToolTip(wanted.toolTip));
    }
    setHidden(buttons.isEmpty());
}

} // namespace gamenight::character
