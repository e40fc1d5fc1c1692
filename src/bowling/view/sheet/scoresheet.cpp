#include "bowling/view/sheet/scoresheet.h"

#include "bowling/report/sheet_painter.h"
#include "bowling/report/sheet_text.h"
#include "bowling/view/sheet/sheet_document.h"
#include "bowling/view/sheet/sheet_keys.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QContextMenuEvent>
#include <QPainter>

#include <algorithm>

namespace gamenight::bowling {

namespace {

// In heights of a line of text, so that the sheet follows the user's font.
constexpr qreal bandInText = 1.6;
constexpr qreal shortestLineInText = 2.5;
constexpr qreal easyLineInText = 3.5;
constexpr qreal tallestLineInText = 12;
constexpr qreal linesInWidth = 13;
constexpr qreal narrowestSheetInText = 32;

constexpr int framesOnWall = 5;
constexpr int mostLinesEnlarged = 5;

SheetInk screenInk(const QPalette &palette)
{
    const Colors own = colors(palette);
    // The rules between frames are darker than the outline of a card, to stand out from those between balls.
    const QColor rule = isDark(palette) ? own.border.lighter(135) : own.border.darker(122);
    return {own.card,   own.tint,     rule,     own.text, own.mutedText,
            own.accent, own.onAccent, own.good, own.bad,  laneInk(isDark(palette))};
}

} // namespace

Scoresheet::Scoresheet(SheetDocument &document, Use use, QWidget *parent)
    : PartedWidget(parent)
    , m_document(document)
    , m_use(use)
{
    setObjectName(use == Use::Desk ? u"scoresheet"_s : u"scoreboardSheet"_s);
    setAccessibleName(tr("Scoresheet"));
    setAccessibleDescription(tr("Type 0 to 9, X, /, - or F to enter a ball. The arrow keys choose a box."));
    setMouseTracking(true);
    connect(&m_document, &SheetDocument::eveningChanged, this, qOverload<>(&QWidget::update));
    connect(&m_document, &SheetDocument::changed, this, [this] {
        m_hovered.reset();
        updateGeometry();
        update();
        announceCurrentPart();
    });
}

SheetLayout::Heights Scoresheet::heights() const
{
    if (m_use == Use::Wall) {
        return {.band = height() / 14.0,
                .minLine = 1,
                .maxLine = width() / (framesShown().last - framesShown().first + 3.0)};
    }
    const qreal text = fontMetrics().height();
    return {.band = text * bandInText,
            .minLine = text * shortestLineInText,
            .maxLine = std::min(text * tallestLineInText, width() / linesInWidth)};
}

SheetLayout Scoresheet::sheetLayout() const
{
    return {m_document.sheet(), size(), heights(), framesShown(), m_document.evening().hasSeries()};
}

/// While a few bowlers are at play, the wall shows only the latest frames, and so shows them larger.
SheetLayout::Frames Scoresheet::framesShown() const
{
    const Cursor &cursor = m_document.cursor();
    if (m_use == Use::Desk || !cursor || m_document.sheet().lineCount() > mostLinesEnlarged) {
        return {0, lastFrame};
    }
    const int last = std::max(cursor->box.frame, framesOnWall - 1);
    return {last - framesOnWall + 1, last};
}

QRectF Scoresheet::newLineRow() const
{
    const qreal text = fontMetrics().height();
    const QRectF row(1, sheetLayout().bounds().bottom() + text / 2, width() - 2, text * shortestLineInText);
    return m_use == Use::Desk && m_document.sheet().canAddLine() && row.bottom() < height() ? row : QRectF();
}

QSize Scoresheet::sizeFor(qreal lineHeightInText) const
{
    const qreal text = fontMetrics().height();
    const SheetLayout layout(m_document.sheet(), {text * narrowestSheetInText, 0},
                             {.band = text * bandInText, .minLine = text * lineHeightInText});
    return layout.bounds().size().toSize();
}

QSize Scoresheet::sizeHint() const
{
    return sizeFor(easyLineInText);
}

QSize Scoresheet::minimumSizeHint() const
{
    return m_use == Use::Wall ? QSize(0, 0) : sizeFor(shortestLineInText);
}

int Scoresheet::fullHeight(int sheetWidth) const
{
    const qreal text = fontMetrics().height();
    const qreal invitation = m_document.sheet().canAddLine() ? text * (shortestLineInText + 0.5) + 2 : 0;
    return sizeFor(std::min(tallestLineInText, sheetWidth / linesInWidth / text)).height() + qRound(invitation);
}

std::vector<Scoresheet::Spot> Scoresheet::readableSpots() const
{
    const Sheet &sheet = m_document.sheet();
    std::vector<Spot> spots;
    for (int line = 0; line < sheet.lineCount(); ++line) {
        if (sheet.startsTeam(line)) {
            spots.push_back({Spot::Kind::Team, {line}});
        }
        spots.push_back({Spot::Kind::Name, {line}});
        for (int frame = 0; frame < frameCount && !sheet.line(line).total; ++frame) {
            for (int ball = 0; ball < sheet.line(line).game.boxCount(frame); ++ball) {
                spots.push_back({Spot::Kind::Box, {line, {frame, ball}}});
            }
        }
        spots.push_back({Spot::Kind::Total, {line}});
        if (m_document.evening().hasSeries() && !sheet.line(line).standIn) {
            spots.push_back({Spot::Kind::Series, {line}});
        }
    }
    return spots;
}

int Scoresheet::partCount() const
{
    return static_cast<int>(readableSpots().size());
}

PartedWidget::Part Scoresheet::part(int index) const
{
    const auto [kind, position] = readableSpots().at(static_cast<size_t>(index));
    const Sheet &sheet = m_document.sheet();
    const SheetLayout layout = sheetLayout();
    const int line = position.line;
    if (kind == Spot::Kind::Team) {
        return {describeTeam(sheet, sheet.line(line).team), layout.teamBand(line).toRect()};
    }
    if (kind == Spot::Kind::Box) {
        return {describeBox(sheet, position), layout.ballBox(position).toRect(), QAccessible::Button};
    }
    if (kind == Spot::Kind::Total) {
        return {describeTotal(sheet, line), layout.totalCell(layout.row(line)).toRect(), QAccessible::Button};
    }
    const LineHistory history = m_document.evening().lines.value(sheet.line(line).id);
    if (kind == Spot::Kind::Series) {
        return {describeSeries(sheet, line, history), layout.seriesCell(layout.row(line)).toRect()};
    }
    const QString name = tr("Bowler: %1").arg(sheet.displayName(line));
    const QString form = describeForm(sheet.line(line), history, true);
    return {form.isEmpty() ? name : name + u", "_s + form, layout.nameCell(layout.row(line)).toRect(),
            QAccessible::Button};
}

int Scoresheet::currentPart() const
{
    const std::vector<Spot> spots = readableSpots();
    const Cursor &cursor = m_document.cursor();
    if (!cursor) {
        return static_cast<int>(spots.size()) - 1;
    }
    const auto kind = m_document.sheet().line(cursor->line).total ? Spot::Kind::Total : Spot::Kind::Box;
    const auto found =
        std::ranges::find_if(spots, [&](const Spot &spot) { return spot.kind == kind && spot.position == *cursor; });
    return found == spots.end() ? -1 : static_cast<int>(found - spots.begin());
}

void Scoresheet::activatePart(int index)
{
    setFocus();
    activate(readableSpots().at(static_cast<size_t>(index)));
}

std::optional<Scoresheet::Spot> Scoresheet::spotAt(QPointF point) const
{
    const SheetLayout layout = sheetLayout();
    if (newLineRow().contains(point)) {
        return Spot{Spot::Kind::NewLine, {}};
    }
    const auto line = layout.lineAt(point);
    if (!line || m_document.sheet().line(*line).standIn) {
        return std::nullopt;
    }
    if (const auto box = layout.boxAt(point)) {
        return Spot{Spot::Kind::Box, nearestBox(m_document.sheet(), *box).value_or(*box)};
    }
    if (layout.hasSeries() && layout.seriesCell(layout.row(*line)).contains(point)) {
        return Spot{Spot::Kind::Series, {*line}};
    }
    const QRectF name = layout.nameCell(layout.row(*line));
    if (!name.contains(point)) {
        return Spot{Spot::Kind::Total, {*line}};
    }
    return Spot{SheetPainter::menuButton(name).contains(point) ? Spot::Kind::Menu : Spot::Kind::Name, {*line}};
}

void Scoresheet::activate(const Spot &spot)
{
    const int line = spot.position.line;
    switch (spot.kind) {
    case Spot::Kind::Box:
        m_document.select(spot.position);
        break;
    case Spot::Kind::Name:
        emit nameClicked(line);
        break;
    case Spot::Kind::Total:
        emit totalClicked(line);
        break;
    case Spot::Kind::Menu: {
        const SheetLayout layout = sheetLayout();
        emit menuRequested(line,
                           mapToGlobal(SheetPainter::menuButton(layout.nameCell(layout.row(line))).center().toPoint()));
        break;
    }
    case Spot::Kind::NewLine:
        emit newLineClicked();
        break;
    case Spot::Kind::Team:
    case Spot::Kind::Series:
        break;
    }
}

void Scoresheet::hover(const std::optional<Spot> &spot)
{
    const bool onBox = spot && spot->kind == Spot::Kind::Box;
    const bool onName =
        spot && spot->kind == Spot::Kind::Name && m_use == Use::Desk && m_document.sheet().canChangeLineUp();
    const bool onButton = spot && (spot->kind == Spot::Kind::NewLine || spot->kind == Spot::Kind::Menu);
    setCursor(onName ? Qt::IBeamCursor : (onButton ? Qt::PointingHandCursor : Qt::ArrowCursor));
    const Cursor hovered = onBox ? Cursor(spot->position) : std::nullopt;
    if (std::exchange(m_hovered, hovered) != hovered) {
        update();
    }
}

void Scoresheet::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const SheetHighlights highlights{m_document.cursor(), m_hovered, hasFocus(), m_use == Use::Desk};
    SheetPainter(painter, m_document.sheet(), m_document.evening(), sheetLayout(), screenInk(palette()), highlights)
        .paint();
    if (const QRectF row = newLineRow(); !row.isNull()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(screenInk(palette()).rule, 1, Qt::DashLine));
        painter.drawRoundedRect(row, 8, 8);
        painter.setPen(colors(palette()).accent);
        painter.drawText(row, Qt::AlignCenter, tr("+ Add a bowler"));
    }
}

void Scoresheet::mousePressEvent(QMouseEvent *event)
{
    if (const auto spot = spotAt(event->position()); spot && event->button() == Qt::LeftButton) {
        activate(*spot);
    }
}

void Scoresheet::mouseMoveEvent(QMouseEvent *event)
{
    hover(spotAt(event->position()));
}

void Scoresheet::leaveEvent(QEvent *)
{
    hover(std::nullopt);
}

void Scoresheet::keyPressEvent(QKeyEvent *event)
{
    // On the wall, Escape belongs to the scoreboard.
    const bool leavesWall = m_use == Use::Wall && event->key() == Qt::Key_Escape;
    event->setAccepted(!leavesWall && handleSheetKey(m_document, *event));
}

void Scoresheet::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() != QContextMenuEvent::Mouse && m_document.cursor()) {
        activate({Spot::Kind::Menu, *m_document.cursor()});
    } else if (const auto spot = spotAt(event->pos()); spot && spot->kind != Spot::Kind::NewLine) {
        emit menuRequested(spot->position.line, event->globalPos());
    }
}

} // namespace gamenight::bowling
