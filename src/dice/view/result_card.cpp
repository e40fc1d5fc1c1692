#include "dice/view/result_card.h"

#include "common/view/announcement.h"
#include "common/view/theme.h"
#include "dice/model/wording.h"
#include "ui_result_card.h"

namespace gamenight::dice {

ResultCard::ResultCard(QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::ResultCard>())
{
    m_ui->setupUi(this);
    hide();
}

ResultCard::~ResultCard() = default;

void ResultCard::showRoll(const QString &title, const Roll &roll)
{
    constexpr qsizetype mostNumbers = 40;
    const QString total = resultText(roll.total, mostNumbers);
    const int scale = roll.total.size() == 1 ? 2 : 1;
    // A long total would squeeze out the words beside it, so it stays small and they go below.
    constexpr qsizetype mostCharactersBeside = 14;
    const bool isLong = total.size() * scale > mostCharactersBeside;
    m_ui->totalLabel->setFont(scaledFont(font(), isLong ? 1 : scale, QFont::Bold));
    m_ui->totalLabel->setText(total);
    m_ui->totalLabel->setWordWrap(isLong);
    m_ui->totalRow->setDirection(isLong ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_ui->titleLabel->setText(title);
    // Emptied but not hidden, so that the card does not jump while the odds are counted.
    m_ui->luckLabel->clear();
    m_ui->rolledDice->setDice(roll.dice);
    m_ui->rolledDice->setHidden(roll.dice.empty());
    show();

    //: A roll's name and its result, for a screen reader.
    setAccessibleName(tr("%1: %2").arg(title, total));
    announce(this, accessibleName());
}

void ResultCard::showLuck(const QString &luck)
{
    m_ui->luckLabel->showNote(luck);
}

} // namespace gamenight::dice
