#include "common/view/card.h"

#include "common/model/strings.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>

namespace gamenight {

QVBoxLayout *layOutAsCard(QFrame *frame)
{
    frame->setFrameShape(QFrame::StyledPanel);
    setRole(frame, "card");
    auto *column = new QVBoxLayout(frame);
    column->setContentsMargins(QMargins() + space::medium);
    column->setSpacing(space::small);
    return column;
}

Card::Card(const QString &title, QWidget *parent)
    : QFrame(parent)
    , m_title(plainTextLabel({}, "heading"))
    , m_header(new QHBoxLayout)
    , m_body(layOutAsCard(this))
{
    m_body->addLayout(m_header);
    m_header->addWidget(m_title, 1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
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
    , m_caption(plainTextLabel({}, "caption"))
    , m_figure(new QLabel)
    , m_note(plainTextLabel({}, "caption"))
{
    QVBoxLayout *column = layOutAsCard(this);
    column->setContentsMargins(space::medium, space::small, space::medium, space::small);
    column->setSpacing(0);
    m_figure->setTextFormat(Qt::PlainText);
    setRole(m_figure, "figure");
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
