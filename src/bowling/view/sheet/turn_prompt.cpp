#include "bowling/view/sheet/turn_prompt.h"

#include "bowling/report/sheet_text.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/theme.h"

#include <QLabel>

namespace gamenight::bowling {

namespace {

constexpr qreal smallestNoteScale = 0.8;
constexpr qreal noteShrinkStep = 0.9;

QLabel *promptLabel(const QString &name, QWidget *prompt)
{
    auto *label = new QLabel(prompt);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

/// A label wraps between words only, and would cut one that is wider than itself without a sign.
void showWrapped(QLabel *label, const QString &text, int width)
{
    QStringList words = text.split(u' ');
    for (QString &word : words) {
        word = label->fontMetrics().elidedText(word, Qt::ElideRight, width);
    }
    label->setText(words.join(u' '));
}

} // namespace

TurnPrompt::TurnPrompt(SheetDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_headline(promptLabel(u"promptHeadline"_s, this))
    , m_detail(promptLabel(u"promptDetail"_s, this))
    , m_note(promptLabel(u"promptNote"_s, this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_detail->setWordWrap(true);
    m_note->setWordWrap(true);
    connect(&m_document, &SheetDocument::changed, this, &TurnPrompt::showTurn);
    connect(&m_document, &SheetDocument::refused, this, &TurnPrompt::showRefusal);
}

void TurnPrompt::setScale(qreal scale)
{
    m_headline->setFont(scaledFont(font(), 0.3 + scale * 1.2, QFont::Bold));
    m_detail->setFont(scaledFont(font(), scale));
    m_noteScale = std::max(1.0, scale * 0.75);
    showTurn();
}

void TurnPrompt::setHint(const QString &hint)
{
    m_hint = hint;
    showTurn();
}

QSize TurnPrompt::minimumSizeHint() const
{
    const int text = fontMetrics().height();
    return {text * 7, text * 6};
}

void TurnPrompt::resizeEvent(QResizeEvent *)
{
    showTurn();
}

void TurnPrompt::showEvent(QShowEvent *)
{
    showTurn();
}

void TurnPrompt::showTurn()
{
    const TurnText turn = describeTurn(m_document.sheet(), m_document.cursor());
    m_headline->setText(m_headline->fontMetrics().elidedText(turn.headline, Qt::ElideRight, width()));
    showWrapped(m_detail, turn.detail, width());
    const bool hinting = !m_document.sheet().isStarted();
    showNote(hinting ? m_hint : turn.note, hinting ? mutedTextRole : QPalette::Link);
}

void TurnPrompt::showRefusal(const QString &reason)
{
    showNote(reason, badTextRole);
    announce(this, reason);
}

void TurnPrompt::showNote(const QString &note, QPalette::ColorRole role)
{
    m_note->setForegroundRole(role);
    const int gap = m_detail->fontMetrics().height() / 6;
    int top = 0;
    for (QLabel *label : {m_headline, m_detail}) {
        label->setGeometry(0, top, width(), std::max(0, label->heightForWidth(width())));
        top += label->height() + gap;
    }
    // The prompt cannot grow, so a long note shrinks instead of losing its last line.
    qreal scale = m_noteScale;
    m_note->setFont(scaledFont(font(), scale));
    showWrapped(m_note, note, width());
    while (isVisible() && scale > smallestNoteScale && top + m_note->heightForWidth(width()) > height()) {
        scale *= noteShrinkStep;
        m_note->setFont(scaledFont(font(), scale));
    }
    m_note->setGeometry(0, top, width(), std::max(0, m_note->heightForWidth(width())));
}

} // namespace gamenight::bowling
