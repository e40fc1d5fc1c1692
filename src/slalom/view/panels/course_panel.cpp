#include "slalom/view/panels/course_panel.h"

#include "slalom/view/slalom_actions.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_course.h"

namespace gamenight::slalom {

CoursePanel::CoursePanel(const SlalomDocument &document, const SlalomActions &actions, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_ui(std::make_unique<Ui::CoursePanel>())
{
    m_ui->setupUi(this);
    const std::initializer_list<std::pair<QToolButton *, QAction *>> buttons = {
        {m_ui->greenButton, actions.levels.at(0)}, {m_ui->blueButton, actions.levels.at(1)},
        {m_ui->redButton, actions.levels.at(2)},   {m_ui->blackButton, actions.levels.at(3)},
        {m_ui->copyButton, actions.copyCode},      {m_ui->newButton, actions.newCourse},
        {m_ui->dayButton, actions.courseOfDay},    {m_ui->codeButton, actions.enterCode},
        {m_ui->showMeButton, actions.showMe},      {m_ui->endlessButton, actions.endless},
        {m_ui->partyButton, actions.party},
    };
    for (const auto &[button, action] : buttons) {
        button->setDefaultAction(action);
    }
    connect(&document, &SlalomDocument::changed, this, &CoursePanel::showCourse);
    showCourse();
}

CoursePanel::~CoursePanel() = default;

void CoursePanel::showCourse()
{
    m_ui->code->setText(m_document.course().code());
    m_ui->codeTitle->setText(m_document.origin() == Origin::Day ? tr("Course of the day") : tr("Course code"));
}

} // namespace gamenight::slalom
