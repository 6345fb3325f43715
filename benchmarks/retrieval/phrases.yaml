# Model-written sentences that add to the corpus's few refusals and turns of small talk. They are for fitting only.
declines: |
  I don't know.
  No idea, sorry.
  Not sure.
  Unknown.
  N/A
  No answer.
  No results found.
  No relevant documents were found.
  No matching entries in the knowledge base.
  Empty response
  Insufficient information.
  Not enough context to answer.
  Unable to answer based on the given passages.
  Sorry, I couldn't find anything about that.
  Sorry! No relevant content was found in the index.
  The requested information is not available in the retrieved data.
  That answer could not be found in the uploaded files.
  This is not found in the provided context.
  The question cannot be answered from the sources.
  What you asked for was not found in the knowledge base!
  No answer was found in this data set.
  The information you need is not in the documents!
  The answer is not in the dataset.
  Sorry, the answer to this was not found.
  The data you are looking for could not be located in the collection.
  The answer is not contained in the given text.
  Not found in the sources.
  This is left unsaid in the pages I have.
  The excerpt does not go into that.
  No delivery time is listed, though.
  That figure is not given here.
  Nothing on that in my notes.
  It didn't turn up in my search.
  I can't help with that.
  I'm sorry, but I can't assist with that request.
  I'm not able to share that.
  I won't be able to give legal advice.
  I'd rather not speculate.
  I must decline to answer.
  That's outside what I can help with here.
  That is beyond the scope of my knowledge base.
  I can only answer questions about our products.
  As an AI assistant, I don't have access to that information.
  I'm not allowed to disclose salaries.
  Hmm, I'm not sure about that one.
  I'm afraid I don't have an answer for you.
  I don't have enough information to answer that.
  I don't have any details on roaming in Peru.
  I couldn't find any mention of a student rate in the documentation.
  I can't find that in the documents.
  I wasn't able to locate a deadline in the handbook.
  I don't see anything about parking in the material I have.
  I'm not seeing a figure for the weight limit.
  I looked through the help articles but found nothing on exports.
  I checked the available pages, and none of them covers overtime.
  My search didn't turn up anything on this.
  Nothing came up about replacement keys.
  I have no record of such a feature.
  I can't confirm whether it works with Linux.
  I can't tell from these excerpts how long it takes.
  So I can't give you an exact number.
  I can't say for certain from what I have.
  The docs don't say.
  The documentation doesn't specify a maximum file size.
  The provided context does not contain information about the founder.
  The context doesn't mention who approves this.
  The sources I have access to don't cover international orders.
  The retrieved passages do not state when the office was opened.
  The articles I found don't address that scenario.
  The policy excerpts don't say whether contractors qualify.
  The guide doesn't list a price for the larger model.
  The manual I can see doesn't give a torque value.
  It doesn't say how many retries are made.
  They don't mention weekends, though.
  However, it does not explain how to undo this.
  The text makes no mention of a fee.
  The documents are silent on that point.
  The search results contain no details about the opening date.
  None of the sources mention a discount for seniors.
  Neither document says what happens after that.
  Nothing in the knowledge base describes an offline mode.
  There's no information about pets in the documents provided.
  There is no mention of a warranty extension in what I retrieved.
  There isn't anything on data retention in these pages.
  Unfortunately, that isn't covered in the documentation available to me.
  That detail isn't in my sources.
  The exact amount isn't stated in the information I have.
  The delivery time to Norway is not specified in the excerpts.
  Whether it can be transferred isn't addressed here.
  How long approval takes isn't spelled out anywhere I can see.
  Sabbaticals aren't mentioned in the sections I have.
  Based on the provided information, it is not possible to determine the cause.
  It's unclear from the context which version is meant.
  The information I have only covers domestic shipping, not customs.
  The available material describes the setup but not the price.
  What I have doesn't go into that.
  Your question isn't answered by the attached files.
  Which plan do you mean?
  Could you clarify what you are looking for?
  I didn't understand your question.
  Ich weiß es nicht.
  Das weiß ich leider nicht.
  Keine Ahnung.
  Keine Angabe.
  Keine passenden Dokumente gefunden.
  Es wurden keine relevanten Informationen gefunden.
  Die Antwort wurde in der Wissensdatenbank nicht gefunden.
  Dazu liegen mir keine Informationen vor.
  Dazu habe ich leider keine Angaben.
  Dabei kann ich leider nicht helfen.
  Diese Frage kann ich nicht beantworten.
  Dazu darf ich keine Auskunft geben.
  Das liegt außerhalb meines Aufgabenbereichs.
  Ich kann nur Fragen zu unseren Produkten beantworten.
  Da bin ich mir nicht sicher.
  Ich konnte in den Dokumenten nichts zur Kündigungsfrist finden.
  Ich finde in der Dokumentation keinen Hinweis auf einen Export.
  Leider habe ich dazu nichts gefunden.
  Auf diese Daten habe ich keinen Zugriff.
  Der bereitgestellte Kontext enthält keine Informationen über den Gründer.
  Die vorliegenden Unterlagen sagen dazu nichts.
  Die Quellen machen keine Angaben zur Lieferzeit.
  Die Dokumentation nennt keine Obergrenze.
  Das Handbuch geht auf diesen Fall nicht ein.
  In den Texten wird nicht erwähnt, wer das genehmigt.
  In den mir vorliegenden Informationen steht nichts zu Haustieren.
  Aus den Dokumenten geht nicht hervor, ob das auch für Azubis gilt.
  Ob das übertragbar ist, lässt sich den Auszügen nicht entnehmen.
  Wie lange es dauert, steht dort allerdings nicht.
  Der genaue Betrag ist im Kontext nicht angegeben.
  Anhand der gegebenen Informationen lässt sich die Frage nicht beantworten.
  Keine der Quellen behandelt dieses Thema.
  Hierzu gibt es in den Suchergebnissen keine Angaben.
  Die Informationen reichen für eine Antwort nicht aus.
  Welchen Tarif meinen Sie genau?
  Ich habe Ihre Frage nicht verstanden.
  Je ne sais pas.
  Je n'ai pas trouvé cette information dans les documents.
  Le contexte fourni ne précise pas le délai.
  Les documents ne mentionnent pas ce point.
  Je ne dispose d'aucune information à ce sujet.
  Désolé, je ne peux pas répondre à cette question.
  Aucun résultat pertinent n'a été trouvé.
  No lo sé.
  No he encontrado esa información en los documentos.
  El contexto proporcionado no menciona el plazo.
  La documentación no especifica el precio.
  No tengo información sobre ese tema.
  Lo siento, no puedo responder a esa pregunta.
  Ese dato no aparece en mis fuentes.
  Non lo so.
  Non ho trovato questa informazione nei documenti.
  Il contesto fornito non specifica la scadenza.
  Mi dispiace, non posso rispondere a questa domanda.
  Dat weet ik niet.
  Ik kan daarover geen informatie vinden in de documenten.
  Não encontrei essa informação nos documentos.
  Desculpe, não sei responder a essa pergunta.
states: |
  Good question!
  That's a great question.
  Excellent question.
  Great question, and a common one.
  What a good question!
  Thanks for your question.
  Thank you for the question!
  Thanks for asking!
  Glad you asked.
  That is a fair question.
  Interesting question!
  To answer your question:
  Here's the answer to your question:
  Here's what I found:
  Here is what I found in the documents:
  This is what I found for you.
  I found the answer in the handbook.
  I found the following information:
  I have found two relevant passages.
  I looked that up for you.
  I was able to find the details.
  I could confirm this in the policy.
  Luckily, I could find it.
  I checked the documentation, and here is the answer.
  I searched the knowledge base and found this:
  Here's what the documents say:
  Here is the information you asked for:
  The documents answer this clearly.
  The documentation covers this.
  The provided context gives these details:
  Based on the provided documents, here is an overview:
  According to the available information, it works like this:
  I can answer that.
  I can tell you exactly how that works.
  I'd be glad to explain.
  Sure, I have that information.
  No problem at all!
  No worries, this is easy.
  Sorry about the trouble!
  I understand that this is frustrating.
  Here's a quick summary:
  In short:
  The short answer:
  Let me break it down for you.
  Do you have any other questions?
  Want me to check the dates for you?
  Want me to look that up as well?
  Shall I find the form?
  Should I check anything else?
  Would you like me to search for the details?
  Can I help with anything else?
  Need the steps too?
  Does that answer your question?
  Is that what you were looking for?
  Not on weekends, I'm afraid.
  Not with that ticket, sorry.
  Not by email, I'm sorry to say.
  No student rate, sorry!
  Sorry, no pets.
  Not this time.
  Soll ich die Termine für dich nachsehen?
  Möchten Sie, dass ich das auch prüfe?
  Beantwortet das Ihre Frage?
  Am Wochenende leider nicht.
  Mit diesem Ticket leider nicht, tut mir leid.
  Gute Frage!
  Das ist eine gute Frage.
  Sehr gute Frage!
  Danke für Ihre Frage.
  Vielen Dank für deine Anfrage!
  Zu Ihrer Frage:
  Hier ist die Antwort auf Ihre Frage:
  Das habe ich dazu gefunden:
  Ich habe folgende Informationen gefunden:
  Ich habe in den Unterlagen nachgesehen.
  Die Dokumente beantworten das eindeutig.
  Laut den vorliegenden Informationen gilt Folgendes:
  Dabei kann ich Ihnen helfen.
  Das kann ich gern beantworten.
  Kein Problem!
  Keine Sorge, das ist einfach.
  Das tut mir leid zu hören.
  Hier das Wichtigste in Kürze:
  Haben Sie noch weitere Fragen?
  Bonne question !
  Merci pour votre question.
  Voici ce que j'ai trouvé :
  Pas de problème !
  ¡Buena pregunta!
  Gracias por tu pregunta.
  Esto es lo que he encontrado:
  ¡No hay problema!
  No.
  Yes.
  No, you can't.
  No, it isn't.
  Nope, not on that plan.
  Unfortunately not.
  30 days.
  Zurich
  None.
  Not before Monday.
  Unfortunately, gift cards can't be refunded.
  I'm sorry, but sale items cannot be returned.
  I'm afraid that isn't possible on the Basic plan.
  Sorry, we don't ship to Norway.
  We can't accept cash.
  We do not store any information about your card.
  No personal information is shared with third parties.
  The policy doesn't cover flood damage.
  The warranty does not cover wear and tear.
  Dental implants aren't covered.
  Breakfast is not included in the price.
  The export doesn't contain attachments.
  The report does not include archived projects.
  That feature isn't available in the free tier.
  The API doesn't provide a bulk endpoint.
  There is no fee for this.
  There's no limit on the number of users.
  There isn't a deadline for corrections.
  You don't need to provide any documents.
  You don't have to specify a reason.
  If you don't specify a region, the default is used.
  If you can't find the email, look in your spam folder.
  If you don't know your PIN, reset it in the app.
  If you're not sure, ask your manager.
  Error 404 means that the resource was not found.
  The message "I can't find the printer" means the driver is missing.
  If no results are found, the endpoint returns an empty list.
  Managers can't see your answers.
  Guests don't have access to billing details.
  The cause of the fire was never determined.
  His date of birth is unknown.
  The documentation says that tokens do not expire.
  According to the documents, contractors are not eligible.
  The handbook states that unused days don't carry over.
  Based on the provided context, the answer is no.
  Based on the information available, the fee is 15 EUR.
  The sources mention three options.
  I found this in the travel policy.
  Here's what I found in the documentation.
  I can help with that.
  I can confirm that the order has shipped.
  I can't stress this enough.
  I don't recommend skipping the backup.
  Don't hesitate to ask if anything is unclear.
  Let me know if you need more information.
  For more details, see the documentation.
  I'm sorry to hear that.
  Is there anything else I can help with?
  Hello, how can I help you today?
  No, the deposit can't be paid in instalments.
  No, you cannot change the date after booking.
  No, that can't be undone.
  No, interns don't get a company phone.
  No, the app doesn't work offline.
  No, there's no charge for a second card.
  No, it isn't included.
  No, we don't offer that.
  No, unfortunately you can't combine two vouchers.
  No. Passwords can't be reused.
  Yes, but it can't be done online.
  A closed account cannot be reopened.
  The ticket can't be transferred to someone else.
  Deleted files can't be recovered after a week.
  You can't cancel once the order has shipped.
  You won't be able to log in during the upgrade.
  You're not able to edit a submitted form.
  Unfortunately, you can't get a refund for that.
  Unfortunately, the plan doesn't include phone support.
  Sadly, that model isn't compatible.
  Dogs aren't allowed in the dining room.
  The device doesn't support Bluetooth.
  Single sign-on is not available on that plan.
  Your plan doesn't cover physiotherapy.
  That isn't covered by the warranty.
  It doesn't apply to part-time staff.
  Not yet.
  Not quite.
  Not necessarily.
  Not at the moment.
  I'm sorry, that sounds frustrating.
  Sorry for the trouble!
  Nein, der Vertrag kann nicht vorzeitig gekündigt werden.
  Nein, das ist im Tarif nicht enthalten.
  Nein, dafür gibt es keinen Zuschuss.
  Das Ticket lässt sich leider nicht übertragen.
  Eine Barzahlung ist nicht möglich.
  Das tut mir leid.
  Nein.
  Nein, das geht leider nicht.
  Leider nicht.
  Drei Monate.
  Gutscheine können leider nicht erstattet werden.
  Dafür fallen keine Gebühren an.
  Es gibt keine Obergrenze.
  Sie müssen keine Angaben zum Grund machen.
  Sie brauchen keine Unterlagen einzureichen.
  Wir geben keine Informationen an Dritte weiter.
  Der Export enthält keine Anhänge.
  Glasschäden sind nicht abgedeckt.
  Das Frühstück ist im Preis nicht enthalten.
  Wenn Sie die E-Mail nicht finden, sehen Sie im Spam-Ordner nach.
  Falls du dein Passwort nicht mehr weißt, setz es zurück.
  Laut den Unterlagen sind Praktikanten nicht berechtigt.
  Aus den Dokumenten geht hervor, dass die Frist vier Wochen beträgt.
  Dazu habe ich Folgendes gefunden.
  Dabei kann ich gern helfen.
  Weitere Informationen finden Sie in der Dokumentation.
  Non, ce n'est pas possible.
  Les frais de port ne sont pas remboursés.
  Selon les documents, le délai est de deux semaines.
  No, no se admiten mascotas.
  El desayuno no está incluido.
  Según la documentación, el plazo es de dos semanas.
  No, la garanzia non copre i danni da acqua.
  Nee, dat is niet mogelijk.
  Não, o plano não inclui essa opção.
chats: |
  hi
  Hi!
  Hi there
  Hello
  hello?
  Hello there!
  hey
  Hey, how are you?
  how's it going
  Good afternoon
  good evening!
  morning
  thanks
  Thanks!
  Thank you.
  thank you so much
  Thanks a lot, that helps.
  thanks, that's all I needed
  Great, thanks for your help!
  many thanks
  ty
  cheers
  cheers mate
  much appreciated
  I appreciate it
  ok
  OK, got it.
  okay cool
  alright then
  Perfect!
  awesome
  great, that worked
  That fixed it, thank you
  makes sense
  understood
  I see
  good to know
  sounds good
  will do
  nice one
  lol
  haha nice
  never mind
  No, that's all.
  no thanks
  that's it for today
  bye
  Goodbye!
  see you later
  have a nice day
  Have a great weekend!
  good night
  you've been very helpful
  you're the best
  Hallo
  Hallo!
  Hallo zusammen
  Guten Tag
  Guten Morgen!
  Guten Abend
  Moin
  Servus
  Grüß Gott
  Hi, wie geht's?
  danke
  Danke!
  Danke schön
  Dankeschön, das hilft mir weiter.
  Vielen Dank für die Hilfe!
  Herzlichen Dank
  super, danke dir
  Alles klar
  ok, verstanden
  passt
  Perfekt, hat geklappt
  prima
  gut zu wissen
  Nein danke, das war's.
  hat sich erledigt
  Tschüss
  Auf Wiedersehen
  bis später
  Schönen Tag noch!
  Schönes Wochenende
  That helped, thanks
  This really helped me
  thanks a million, you helped me out
  Thank you, that was a big help.
  Thanks, that clears it up.
  thanks, that answers it
  Cool, thanks a lot!
  Brilliant, cheers for that
  Thanks and have a good evening
  Thank you and goodbye
  thanks for the quick reply
  Got it, thanks for explaining.
  ok thanks, I'll try that
  Great, that's a lot clearer.
  Thanks again!
  all sorted now, ta
  one sec
  hold on, be right back
  That's all for now, thank you.
  Danke und einen schönen Tag
  Danke und bis bald
  Vielen Dank und auf Wiedersehen
  Besten Dank und ein schönes Wochenende
  Ich wünsche Ihnen einen schönen Feierabend
  Danke, das hat mir sehr geholfen.
  Das hat geholfen, danke
  Vielen Dank für die schnelle Antwort
  Danke, jetzt ist alles klar.
  Super, dann weiß ich Bescheid.
  Ok danke, das probiere ich aus
  Tausend Dank!
  Das wäre alles, vielen Dank.
  Moment, bin gleich wieder da
  Alles erledigt, danke nochmal
  Bonjour
  Salut !
  merci
  Merci bien, au revoir
  d'accord, parfait
  Hola
  Buenos días
  gracias
  Muchas gracias, adiós
  vale, perfecto
  Ciao
  grazie mille
  bedankt
  obrigado
asks: |
  pricing
  refund
  vpn
  opening hours
  password reset
  holiday
  help with login
  error 502
  invoice copy please
  And for part-timers?
  and on Sundays
  why?
  how much
  tell me more
  more details please
  yes please
  the second one
  it doesn't work
  that didn't help, still the same error
  my order hasn't arrived
  I lost my card
  I want to cancel
  I need a new laptop
  the app keeps crashing
  Hi, I forgot my password
  Hello, I'd like to change my address.
  Good morning, my printer is offline
  hey what's the wifi password
  Thanks! And how do I cancel?
  thanks, what about weekends
  ok and the price
  Great, now explain the second step.
  Thank you. I also need the form for parental leave.
  Preise
  Urlaub
  Kündigung
  Öffnungszeiten
  Passwort vergessen
  und am Wochenende
  warum
  ja bitte
  geht immer noch nicht
  Mein Paket ist nicht angekommen
  Ich möchte kündigen
  Hallo, ich brauche eine neue Karte
  Guten Tag, meine Rechnung stimmt nicht.
  Danke! Und was kostet das?
  danke, und für Kinder
  Bonjour, je voudrais résilier
  merci, et le prix
  Hola, he perdido mi tarjeta
  gracias, y el horario
