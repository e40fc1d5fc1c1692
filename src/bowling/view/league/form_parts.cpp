#include "bowling/view/league/form_parts.h"

#include "bowling/model/league/league_setup.h"
#include "common/view/dialog_heading.h"
#include "common/view/empty_state.h"
#include "common/view/icons.h"
#include "common/view/message_label.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFocusEvent>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace gamenight::bowling {

namespace {

constexpr double centsInWhole = 100;

/// Wide enough for any value, so that a form's boxes line up. A click selects its text as Tab does: otherwise nothing
/// can be typed over a word such as "None".
template <typename Box>
class FigureBox : public Box
{
public:
    FigureBox()
    {
        constexpr int letters = 14;
        this->setMinimumWidth(letters * this->fontMetrics().averageCharWidth());
        this->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        this->setAlignment(Qt::AlignRight);
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        Box::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason) {
            QMetaObject::invokeMethod(this, &Box::selectAll, Qt::QueuedConnection);
        }
    }
};

} // namespace

QSpinBox *numberBox(const char *name, int lowest, int highest)
{
    auto *box = named(name, new FigureBox<QSpinBox>);
    box->setRange(lowest, highest);
    return box;
}

QDoubleSpinBox *moneyBox(const char *name)
{
    auto *box = named(name, new FigureBox<QDoubleSpinBox>);
    box->setRange(0, static_cast<double>(maxAmount) / centsInWhole);
    return box;
}

Cents centsIn(const QDoubleSpinBox &box)
{
    return qRound64(box.value() * centsInWhole);
}

void setCents(QDoubleSpinBox &box, Cents amount)
{
    box.setValue(static_cast<double>(amount) / centsInWhole);
}

QComboBox *choiceBox(const char *name, const QStringList &choices)
{
    auto *box = named(name, new QComboBox);
    box->addItems(choices);
    return box;
}

QPushButton *pushButton(const char *name, const QString &text, const char *iconName)
{
    auto *button = named(name, new QPushButton(text));
    button->setAutoDefault(false);
    if (iconName != nullptr) {
        button->setIcon(icon(iconName));
    }
    return button;
}

QAction *menuAction(const char *name, const QString &text, QObject *parent)
{
    return named(name, new QAction(text, parent));
}

QFormLayout *addForm(QVBoxLayout &column)
{
    auto *form = new QFormLayout;
    form->setHorizontalSpacing(space::medium);
    // Qt would keep the spacing of hidden rows, so each label brings its own.
    form->setVerticalSpacing(0);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    column.addLayout(form);
    return form;
}

void addField(QFormLayout &form, const QString &label, QWidget *field)
{
    auto *title = new QLabel(label);
    title->setBuddy(field);
    // Level with the field's own text, however tall the field.
    title->setMinimumHeight(field->sizeHint().height() + space::small);
    form.addRow(title, field);
    field->setAccessibleName(QString(label).remove(u'&').remove(u':').trimmed());
}

void addFlag(QFormLayout &form, QWidget *box)
{
    box->setMinimumHeight(box->sizeHint().height() + space::small);
    form.addRow(box);
}

void addOrnament(QVBoxLayout &column, const QString &drawing, int lines)
{
    constexpr int firstClaim = 100;
    auto *art = new Illustration;
    art->setArt(drawing, lines);
    art->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    art->setMaximumHeight(art->sizeHint().height());
    column.addStretch(1);
    column.addWidget(art, firstClaim);
}

QScrollArea *scrolling(QWidget *contents)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(contents);
    return area;
}

EditDialog::EditDialog(const char *iconName, const QString &title, const QString &summary, QWidget *parent)
    : QDialog(parent)
    , m_body(new QVBoxLayout)
    , m_problem(named("problem", new MessageLabel))
{
    constexpr int lettersInLine = 60;
    setWindowTitle(title);
    QLabel *label = plainTextLabel(summary);
    label->setMinimumWidth(lettersInLine * fontMetrics().averageCharWidth());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(space::medium);
    column->addWidget(label);
    column->addLayout(m_body, 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    addHeading(*this, iconName);
}

bool EditDialog::run(const std::function<void()> &take)
{
    m_take = take;
    // The buttons were made before the fields, and would have the focus.
    QWidget *last = findChild<QDialogButtonBox *>();
    for (QWidget *child : findChildren<QWidget *>()) {
        if (child->focusPolicy() != Qt::NoFocus && child->isVisibleTo(this) && !last->isAncestorOf(child)) {
            child->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    return exec() == Accepted;
}

void EditDialog::accept()
{
    if (m_problem->attempt(m_take)) {
        QDialog::accept();
    }
}

} // namespace gamenight::bowling
