#include "character/view/pages/choice_bar.h"

#include "character/report/wording.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QPushButton>

namespace gamenight::character {

ChoiceBar::ChoiceBar(QWidget *parent)
    : QWidget(parent)
{
    new FlowLayout(this, FlowLayout::Mode::Packed, space::tiny, space::tiny);
}

void ChoiceBar::setChoices(const QList<Choice> &open)
{
    constexpr qsizetype mostButtons = 5;
    const qsizetype count = std::min(open.size(), mostButtons);
    const auto make = [this] {
        auto *button = new QPushButton(this);
        connect(button, &QPushButton::clicked, this, [this, button] { emit clicked(button->objectName()); });
        return button;
    };
    const int widest = fontMetrics().height() * 18;
    showSome(m_buttons, count, layout(), make, [&](QPushButton *button, qsizetype index) {
        const Choice &choice = open.at(index);
        const auto left = static_cast<int>(open.size() - index);
        const bool forTheRest = index == count - 1 && left > 1;
        // Choices of the same title, as the 2014 rules' starting gear has, are told apart by a number.
        const auto namesakes = std::ranges::count(open.first(index), choice.title, &Choice::title);
        const QString title = Wording::progress(choice) + (namesakes > 0 ? u" (%1)"_s.arg(namesakes + 1) : QString());
        //: More open choices.
        const QString text = forTheRest ? tr("%n more…", nullptr, left) : title;
        setRole(button, index == 0 ? "primary" : "quiet");
        button->setObjectName(forTheRest ? QString() : choice.key);
        button->setText(plainLabel(
            fontMetrics().elidedText(index == 0 ? tr("Next: %1").arg(text) : text, Qt::ElideMiddle, widest)));
        button->setToolTip(forTheRest ? QString() : plainToolTip(choice.source));
    });
    setFocusProxy(m_buttons.value(0));
    setHidden(open.isEmpty());
}

} // namespace gamenight::character
