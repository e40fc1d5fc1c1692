#include "common/view/card.h"

#include "common/model/strings.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>

namespace gamenight {
namespace {

QLabel *inRole(QLabel *label, const char *role)
{
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    return label;
}

QVBoxLayout *layOutAsCard(QFrame *frame, const QMargins &margins, int spacing)
{
    frame->setFrameShape(QFrame::StyledPanel);
    setRole(frame, "card");
    auto *column = new QVBoxLayout(frame);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    return column;
}

} // namespace

Card::Card(const QString &title, QWidget *parent)
    : QFrame(parent)
    , m_title(inRole(new WrappedLabel(this), "heading"))
    , m_header(new QHBoxLayout)
    , m_body(layOutAsCard(this, QMargins() + space::medium, space::small))
{
    m_header->addWidget(m_title, 1);
    m_body->addLayout(m_header);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTitle(title);
}

void Card::setTitle(const QString &title)
{
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::addToHeader(QWidget *widget)
{
    m_header->addWidget(widget);
}

FigureTile::FigureTile(QWidget *parent)
    : FigureTile({}, parent)
{
}

FigureTile::FigureTile(const QString &caption, QWidget *parent)
    : QFrame(parent)
    , m_caption(inRole(new WrappedLabel(this), "caption"))
    , m_figure(inRole(new QLabel(this), "figure"))
    , m_note(inRole(new WrappedLabel(this), "caption"))
{
    QVBoxLayout *column = layOutAsCard(this, {space::medium, space::small, space::medium, space::small}, 0);
    column->addWidget(m_caption);
    column->addWidget(m_figure);
    column->addWidget(m_note);
    column->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_note->hide();
    setCaption(caption);
}

void FigureTile::setCaption(const QString &caption)
{
    m_caption->setText(caption);
    describe();
}

void FigureTile::setFigure(const QString &figure, const QString &note)
{
    m_figure->setText(figure);
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    describe();
}

QString FigureTile::figure() const
{
    return m_figure->text();
}

void FigureTile::setProminent(bool prominent)
{
    m_figure->setForegroundRole(prominent ? QPalette::Link : QPalette::WindowText);
}

void FigureTile::describe()
{
    setAccessibleName(u"%1 %2"_s.arg(m_caption->text(), m_figure->text()));
    setAccessibleDescription(m_note->text());
}

} // namespace gamenight
