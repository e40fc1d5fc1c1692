#include "dice/view/result_card.h"

#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "dice/model/wording.h"
#include "dice/view/die_painter.h"
#include "dice/view/tray_document.h"
#include "ui_result_card.h"

#include <QPainter>
#include <QPushButton>

namespace gamenight::dice {
namespace {

QString headlineOf(const TrayResult &result)
{
    QStringList parts;
    switch (result.natural()) {
    case Natural::CriticalHit:
        parts << ResultCard::tr("Natural %1: a critical hit!").arg(result.roll.natural().value_or(0));
        break;
    case Natural::Miss:
        parts << ResultCard::tr("Natural 1: a miss.");
        break;
    case Natural::Twenty:
        parts << ResultCard::tr("Natural 20!");
        break;
    case Natural::One:
        parts << ResultCard::tr("Natural 1.");
        break;
    case Natural::Ordinary:
        break;
    }
    if (result.roll.compared) {
        parts << verdictText(result.roll.total);
    }
    return (parts << result.consequence).join(u' ').trimmed();
}

/// Above 0 for good news, below 0 for bad.
int moodOf(const TrayResult &result)
{
    if (result.roll.compared) {
        return result.roll.total == Pool{1} ? 1 : -1;
    }
    const Natural natural = result.natural();
    if (natural == Natural::Ordinary) {
        return 0;
    }
    return natural == Natural::One || natural == Natural::Miss ? -1 : 1;
}

} // namespace

ResultCard::ResultCard(QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::ResultCard>())
{
    m_ui->setupUi(this);
    m_ui->headlineLabel->setFont(typeFont(Type::Strong));
    m_ui->headlineLabel->hide();
    m_ui->rolledDice->hide();
}

ResultCard::~ResultCard() = default;

void ResultCard::setDocument(TrayDocument *document)
{
    m_document = document;
    connect(document, &TrayDocument::rolled, this, &ResultCard::showResult);
    connect(document, &TrayDocument::changed, this, &ResultCard::showLuck);
}

void ResultCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto &result = m_document->result()) {
        if (const int mood = moodOf(*result); mood != 0) {
            QColor wash = mood > 0 ? theme.good : theme.bad;
            painter.setPen(QPen(wash, 2));
            wash.setAlphaF(0.08F);
            painter.setBrush(wash);
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), space::cardRadius, space::cardRadius);
        }
        return;
    }
    const qreal line = fontMetrics().height();
    const QPointF centre = QRectF(rect()).center() - QPointF(0, line);
    const auto around = [&](qreal across, qreal down, qreal size) {
        return QRectF(centre + QPointF(across - size / 2, down - size / 2) * line, QSizeF(size, size) * line);
    };
    paintDie(painter, around(-3.6, 0.9, 2.6), {.sides = 6, .value = 5, .tilt = -14}, palette());
    paintDie(painter, around(3.6, 0.8, 2.8), {.sides = 8, .value = 7, .tilt = 12}, palette());
    paintDie(painter, around(0, 0, 4.6), {.sides = edgeSides, .value = edgeSides}, palette());
    painter.setPen(theme.mutedText);
    painter.drawText(QRectF(0, centre.y() + 2.8 * line, width(), 2 * line), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("Your roll lands here."));
}

void ResultCard::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    fitTotal();
}

void ResultCard::showResult()
{
    const std::optional<TrayResult> &last = m_document->result();
    if (!last) {
        return;
    }
    constexpr qsizetype mostNumbers = 40;
    const Roll &roll = last->roll;
    const RollRequest &request = last->request;
    const QString total = resultText(roll.compared ? Pool{*roll.compared} : roll.total, locale(), mostNumbers);
    const QString what = request.roll.name.isEmpty() ? request.roll.text : request.roll.name;
    const QString title = request.who.isEmpty() ? what : u"%1 · %2"_s.arg(request.who, what);
    const QString headline = headlineOf(*last);
    m_ui->totalLabel->setText(total);
    fitTotal();
    m_ui->titleLabel->setText(title);
    m_ui->headlineLabel->setText(headline);
    m_ui->headlineLabel->setHidden(headline.isEmpty());
    m_ui->reasonsLabel->showNote(request.reasons);
    m_ui->luckLabel->clear();
    m_ui->rolledDice->setDice(roll.dice);
    m_ui->rolledDice->setHidden(roll.dice.empty());
    showOffers(*last);
    update();

    //: A roll's name and its result, for a screen reader.
    setAccessibleName(tr("%1: %2").arg(title, total) + (headline.isEmpty() ? QString() : u". "_s + headline));
    announce(this, accessibleName());
}

void ResultCard::showOffers(const TrayResult &result)
{
    // One of them may be the button that is being clicked.
    while (const std::unique_ptr<QLayoutItem> item{m_ui->offers->takeAt(0)}) {
        item->widget()->setObjectName({});
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const std::vector<NamedRoll> offers = result.offers();
    QWidget *previous = m_ui->rolledDice;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        const QString text = tr("%1: %2").arg(offers[index].name, offers[index].text);
        auto *button = new QPushButton(this);
        button->setObjectName(u"offer%1"_s.arg(index));
        button->setAccessibleName(text);
        button->setToolTip(plainToolTip(text));
        button->setText(
            plainLabel(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 3 * fontMetrics().height())));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAutoDefault(true);
        if (index == 0) {
            makePrimary(button);
        }
        connect(button, &QPushButton::clicked, this, [this, index] { m_document->rollOffer(index); });
        m_ui->offers->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
    }
}

void ResultCard::showLuck()
{
    const auto &result = m_document->result();
    const auto chances = m_document->typed().chances();
    // The room goes to what the sheet has to say, if anything.
    if (!result || !m_document->isRolled() || !chances || !result->request.reasons.isEmpty() ||
        !result->offers().empty()) {
        return;
    }
    if (const auto value = chances->valueOf(result->roll.total)) {
        const Luck luck = chances->luckOf(*value);
        m_ui->luckLabel->showNote(chances->areNumbers() && !result->roll.compared
                                      ? describeLuck(luck, locale())
                                      : tr("This comes up in %1 of rolls.").arg(percentText(luck.same, locale())));
    }
}

void ResultCard::fitTotal()
{
    constexpr qreal largest = 6;
    constexpr qreal usual = 3.6;
    constexpr qreal linesPerStep = 3.4;
    const qreal byHeight = std::clamp(minimumHeight() / (linesPerStep * fontMetrics().height()), usual, largest);
    // Bold figures are wider than plain ones.
    const qreal byWidth = 0.75 * width() / std::max(1, fontMetrics().horizontalAdvance(m_ui->totalLabel->text()));
    m_ui->totalLabel->setFont(scaledFont(font(), std::clamp(byWidth, 1.0, byHeight), QFont::Bold));
    m_ui->totalLabel->setWordWrap(byWidth < 1);
}

} // namespace gamenight::dice
