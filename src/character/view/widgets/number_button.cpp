#include "character/view/widgets/number_button.h"

#include "character/model/play/play_rolls.h"
#include "character/report/glossary.h"
#include "character/report/ornaments.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/number_dialog.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace gamenight::character {

namespace {

constexpr int numberPadding = 6;
/// In letters. A longer label is elided; the tooltip has it whole.
constexpr int longestNumberLabel = 30;

} // namespace

NumberButton::NumberButton(CharacterDocument &document, Shape shape, QWidget *parent)
    : SheetButton(parent)
    , m_document(document)
    , m_shape(shape)
{
    connect(this, &QAbstractButton::clicked, this, &NumberButton::activate);
}

QList<NumberButton::Roll> NumberButton::d20Rolls(const Number &bonus)
{
    const D20 usual = usualD20(bonus);
    // In the order of D20.
    QList<Roll> rolls{{usual == D20::Plain ? tr("Roll") : tr("Roll one d20"), {}},
                      {tr("Roll with advantage"), {}, D20::Advantage},
                      {tr("Roll with disadvantage"), {}, D20::Disadvantage}};
    rolls.move(static_cast<int>(usual), 0);
    return rolls;
}

void NumberButton::setContent(const Content &content)
{
    m_content = content;
    if (m_content.fullName.isEmpty()) {
        m_content.fullName = content.label;
    }
    if (m_content.rollName.isEmpty()) {
        m_content.rollName = m_content.fullName;
    }
    setObjectName(content.number.key);
    // What it rolls follows the state of play, such as exhaustion, and so must what it shows.
    const Character &character = m_document.character();
    const Number shown = content.rolls.isEmpty() || character.play() == PlayState()
                             ? content.number
                             : inPlay({character, m_document.sheet(), m_document.rules()}, content.number);
    setText(content.text.isEmpty() ? Wording::number(shown, content.unit) : content.text);

    const QString training = Wording::trainingName(content.training.value_or(Training::None));
    const QString title = Wording::joined({Wording::line({m_content.fullName, text()}), training});
    const QString explanation = isDiceAlone() ? QString() : Wording::explanation(shown, content.unit);
    const QString hint = content.rolls.isEmpty() ? tr("Click to override.")
                         : isDiceAlone()         ? tr("Click to roll.")
                                                 : tr("Click to roll. Right-click to override, or for other rolls.");
    // Qt reports even a text that stays the same, and a whole sheet of those drowns a screen reader.
    if (title != accessibleName()) {
        setAccessibleName(title);
    }
    if (explanation != accessibleDescription()) {
        setAccessibleDescription(explanation);
    }
    m_tip = QString(title + u'\n' + explanation).trimmed() + "\n\n"_L1 + hint;
    setToolTip(plainToolTip(m_tip));
    updateGeometry();
    update();
}

QSize NumberButton::sizeHint() const
{
    const QSize value = valueSize(text()).expandedTo(valueSize(u"+0"_s));
    const QFontMetrics small(smallFont());
    const QString label = m_content.label.left(longestNumberLabel);
    switch (m_shape) {
    case Shape::Tile:
        return {std::max(value.width(), small.horizontalAdvance(label)) + 2 * numberPadding + 2,
                value.height() + small.height() + numberPadding + 2};
    case Shape::Row:
    case Shape::Strip:
        return {markWidth() + fontMetrics().horizontalAdvance(label) + small.horizontalAdvance(m_content.aside) +
                    value.width() + 4 * numberPadding,
                value.height() + (m_shape == Shape::Strip ? 10 : 4)};
    case Shape::Bare:
        break;
    }
    return {value.width() + numberPadding + 2, value.height() + 2};
}

QSize NumberButton::minimumSizeHint() const
{
    return m_shape == Shape::Bare ? sizeHint() : sizeHint().boundedTo({fontMetrics().height() * 6, QWIDGETSIZE_MAX});
}

void NumberButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colors theme = colors(palette());
    paintBackground(painter, m_shape == Shape::Tile || m_shape == Shape::Strip);
    QRect valueBox = rect();
    if (m_shape == Shape::Tile) {
        painter.setFont(smallFont());
        painter.setPen(theme.mutedText);
        const QRect caption(numberPadding, numberPadding - 1, width() - 2 * numberPadding,
                            painter.fontMetrics().height());
        painter.drawText(caption, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_content.label, Qt::ElideRight, caption.width()));
        valueBox.adjust(0, caption.bottom(), 0, -2);
    } else if (m_shape != Shape::Bare) {
        valueBox.setLeft(width() - valueSize(text()).width() - 2 * numberPadding);
        paintRowLabel(painter, {numberPadding, 0, valueBox.left() - numberPadding, height()});
    }
    paintFocus(painter);
    painter.setFont(valueFont());
    painter.setPen(m_content.number.overridden ? theme.warning : m_content.rolls.isEmpty() ? theme.text : theme.accent);
    if (!m_content.icon.isEmpty()) {
        const int side = painter.fontMetrics().height() * 3 / 4;
        valueBox.adjust(side + space::tiny, 0, 0, 0);
        const int left = valueBox.center().x() - valueSize(text()).width() / 2 - side - space::tiny;
        drawIcon(painter, QRectF(left, valueBox.center().y() - side / 2.0 + 1, side, side), m_content.icon,
                 theme.accent);
    }
    painter.drawText(valueBox, Qt::AlignCenter, text());
}

bool NumberButton::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const QString terms = Glossary::explain(m_content.fullName + u' ' + accessibleDescription(), 3);
        setToolTip(plainToolTip(terms.isEmpty() ? m_tip : m_tip + "\n\n"_L1 + terms));
    }
    return SheetButton::event(event);
}

void NumberButton::paintRowLabel(QPainter &painter, QRect box) const
{
    const Colors theme = colors(palette());
    if (m_content.training) {
        const qreal radius = fontMetrics().height() / 4.8;
        drawTrainingMark(painter, {box.left() + radius * 1.3, height() / 2.0}, radius, *m_content.training,
                         m_content.training == Training::None ? theme.mutedText : theme.accent);
    }
    box.setLeft(box.left() + markWidth());
    const QString label = fontMetrics().elidedText(m_content.label, Qt::ElideRight, box.width());
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignVCenter, label);

    box.setLeft(box.left() + fontMetrics().horizontalAdvance(label) + numberPadding);
    // sizeHint() rounds the text's width and elision does not, so the aside may use some of the value's padding.
    box.setRight(box.right() + numberPadding / 2);
    painter.setFont(smallFont());
    painter.setPen(theme.mutedText);
    painter.drawText(box, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_content.aside, Qt::ElideRight, box.width()));
}

void NumberButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_F2 && !isDiceAlone()) {
        askOverride();
    } else {
        SheetButton::keyPressEvent(event);
    }
}

void NumberButton::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Roll &roll : std::as_const(m_content.rolls)) {
        menu->addAction(roll.verb, this, [this, roll] { request(roll, true); });
    }
    menu->addActions(actions());
    menu->addSeparator();
    menu->addAction(tr("Override…"), Qt::Key_F2, this, &NumberButton::askOverride)->setEnabled(!isDiceAlone());
    if (m_content.number.overridden) {
        menu->addAction(tr("Use the rules’ value"), this, [this] { setOverride(m_content.number.key, std::nullopt); });
    }
    menu->popup(event->globalPos());
}

QFont NumberButton::valueFont() const
{
    return scaledFont(font(), m_content.scale, m_content.scale > 1 ? QFont::Black : QFont::Bold);
}

QSize NumberButton::valueSize(const QString &value) const
{
    const QFontMetrics metrics(valueFont());
    return QSize(metrics.horizontalAdvance(value), metrics.height());
}

QFont NumberButton::smallFont() const
{
    return scaledFont(font(), m_content.scale > largeScale ? 1 : 0.9);
}

int NumberButton::markWidth() const
{
    return m_content.training ? fontMetrics().height() : 0;
}

void NumberButton::activate()
{
    if (m_content.rolls.isEmpty()) {
        askOverride();
    } else {
        request(m_content.rolls.constFirst(), false);
    }
}

void NumberButton::request(const Roll &roll, bool isChosen)
{
    if (roll.expression.isEmpty()) {
        m_document.requestRoll(m_content.rollName, m_content.number,
                               isChosen ? std::optional(roll.kind) : std::nullopt);
    } else {
        m_document.requestRoll(m_content.rollName, roll.expression);
    }
}

void NumberButton::askOverride()
{
    NumberDialog dialog(m_content.fullName, m_content.number, m_content.unit, window());
    if (dialog.exec() == QDialog::Accepted) {
        setOverride(m_content.number.key, dialog.ownValue());
    }
}

void NumberButton::setOverride(const QString &key, std::optional<int> value)
{
    m_document.edit(tr("Override a number"), [&](Character &character) { character.setOverride(key, value); });
}

NumberGrid::NumberGrid(CharacterDocument &document, NumberButton::Shape shape, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_shape(shape)
{
    const bool rows = shape == NumberButton::Shape::Row;
    new FlowLayout(this, rows ? FlowLayout::Mode::Down : FlowLayout::Mode::Across, 6, rows ? 0 : 6);
}

void NumberGrid::setNumbers(const QList<NumberButton::Content> &numbers)
{
    showSome(
        m_buttons, numbers.size(), layout(), [this] { return new NumberButton(m_document, m_shape, this); },
        [&numbers](NumberButton *button, qsizetype index) { button->setContent(numbers.at(index)); });
    setHidden(numbers.isEmpty());
}

} // namespace gamenight::character
